"""Questions as one page that needs no network: a course or a quiz on a phone, and a worksheet on paper."""
