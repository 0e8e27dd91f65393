/* The table's state, the moves that lay tiles, and the easy bot's choice among them. */

enum { PLAYERS = 4, LEARNER = 0, SHARE_OUT_AT = 18, MOST_MOVES = 64, NOBODY = -1 };
enum Verb { PASS, DISCARD, DECLARE, CHOW, PUNG, KONG, CONCEALED, ADD, WHIRLWIND, EXTEND };

/* `hand` is what the move leaves, and `price` what each other player pays for it. */
typedef struct { enum Verb verb; int tile, price; bool then_discards; Hand hand; } Move;
typedef struct { Hand hand; Waits waits; Kinds discarded, let_go; bool has_moved, is_ready, has_looked; } Seat;

typedef struct {
    Seat seats[PLAYERS];
    uint8_t tiles[4 * KINDS], face_up[KINDS];
    int drawn, wall, dealer, treasure;
    uint64_t random;
} Table;

/* SplitMix64. */
static uint64_t next_random(uint64_t *state) {
    uint64_t bits = *state += 0x9E3779B97F4A7C15;
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
}

static int below(Table *table, int limit) { return next_random(&table->random) % limit; }
static double fraction(Table *table) { return (below(table, 1 << 24) + 0.5) / (1 << 24); }

/* Concealed kongs are seen by their owner alone. `hand` is the seat's, and face-up tiles include its open sets. */
static void count_unseen(const Table *table, const Hand *hand, uint8_t *unseen) {
    EACH(kind) unseen[kind] = hand->laid[kind] == 4 ? 0 : 4 - table->face_up[kind] - hand->held[kind];
}

static void lay(Hand *hand, int kind, int count) {
    hand->held[kind] -= count, hand->laid[kind] += count, hand->terminal |= is_terminal(kind);
}

static Move alike(Hand hand, enum Verb verb, int kind) {
    lay(&hand, kind, verb == PUNG ? 3 : verb == ADD ? 1 : 4);
    hand.sets += verb != ADD, hand.open_sets += verb == PUNG || verb == KONG;
    hand.pung = true, hand.suits |= 1 << group_of(kind);
    hand.pungs = verb == PUNG ? hand.pungs | BIT(kind) : hand.pungs & ~BIT(kind);
    int price = verb == PUNG ? 0 : verb == CONCEALED ? (is_big(kind) ? 10 : 5) : (is_big(kind) ? 5 : 2);
    return (Move){verb, kind, price, verb == PUNG, hand};
}

static Move chow(Hand hand, int start) {
    for (int kind = start; kind < start + 3; kind++) lay(&hand, kind, 1);
    hand.sets++, hand.open_sets++, hand.chow = true, hand.suits |= 1 << group_of(start);
    return (Move){CHOW, start, 0, true, hand};
}

static Move whirlwind(Hand hand, Kinds kinds) {
    EACH(kind) if (HAS(kinds, kind)) lay(&hand, kind, 1);
    hand.sets++, hand.open_sets++, hand.pung = true, hand.families |= kinds == DRAGONS ? DRAGONS : WINDS;
    return (Move){WHIRLWIND, NOBODY, kinds == WINDS ? 4 : 2, kinds != WINDS, hand};
}

static Move letting_go(Hand hand, enum Verb verb, int kind) {
    hand.held[kind]--;
    return (Move){verb, kind, 0, false, hand};
}

/* A ready player may lay only the tile that has just come, and only if the waits stay the same. */
static int unless_locked(const Seat *seat, int tile, Move *moves, int count) {
    int kept = 0;
    for (int at = 0; at < count; at++)
        if (!seat->is_ready || (moves[at].tile == tile && !moves[at].then_discards &&
                                waits_of(&moves[at].hand).tiles == seat->waits.tiles))
            moves[kept++] = moves[at];
    return kept;
}

static int layings(const Table *table, const Seat *seat, int drawn, Move *moves) {
    static const Kinds WHIRLWINDS[] = {15, 14, 13, 11, 7, 7 << 4};
    const Hand *hand = &seat->hand;
    int count = 0;
    if (table->wall <= SHARE_OUT_AT) return 0;
    for (int at = 0; !seat->has_moved && at < 6; at++) {
        Kinds kinds = WHIRLWINDS[at] << FIRST_WIND;
        if (kinds_held(hand, kinds) == __builtin_popcountll(kinds)) moves[count++] = whirlwind(*hand, kinds);
    }
    EACH(kind) if (hand->held[kind]) {
        if (hand->held[kind] == 4) moves[count++] = alike(*hand, CONCEALED, kind);
        if (HAS(hand->pungs, kind)) moves[count++] = alike(*hand, ADD, kind);
        if (HAS(hand->families, kind)) {
            moves[count] = (Move){EXTEND, kind, 2, false, *hand};
            lay(&moves[count++].hand, kind, 1);
        }
    }
    return unless_locked(seat, drawn, moves, count);
}

static int claims(const Table *table, const Seat *seat, int tile, bool may_chow, bool may_kong, Move *moves) {
    Hand hand = seat->hand;
    int count = 0;
    hand.held[tile]++;
    if (hand.held[tile] == 4 && may_kong && table->wall > SHARE_OUT_AT) moves[count++] = alike(hand, KONG, tile);
    if (hand.held[tile] >= 3) moves[count++] = alike(hand, PUNG, tile);
    for (int start = MAX(tile - 2, 0); may_chow && start <= tile; start++)
        if (starts_chow(start) && kinds_held(&hand, 7ull << start) == 3) moves[count++] = chow(hand, start);
    return unless_locked(seat, tile, moves, count);
}

/* As in engines/changchun/advice/easy_bot.py: a kong or a whirlwind need only do no harm, but a chow or a pung must help. */
static const Move *easy_laying(const Hand *hand, const Move *moves, int count) {
    const Move *best = NULL;
    int least = count ? 2 * distance_of(hand, NULL) + 1 : 0, now = least / 2;
    for (int at = 0; at < count; at++) {
        bool is_free = moves[at].verb == CHOW || moves[at].verb == PUNG;
        int left = distance_of(&moves[at].hand, NULL);
        if (left < now + !is_free && 2 * left + is_free < least) best = &moves[at], least = 2 * left + is_free;
    }
    return best;
}

static Move easy_discard(Table *table, const Hand *hand) {
    View view;
    count_unseen(table, hand, view.unseen);
    Kinds spare;
    int least = distance_of(hand, &spare), most = -1, ties = 0;
    Move best;
    EACH(kind) if (hand->held[kind] && (HAS(spare, kind) || !spare)) {
        Move move = letting_go(*hand, DISCARD, kind);
        Kinds useful = 0;
        if (least) distance_of(&move.hand, &useful);
        else useful = waits_of(&move.hand).tiles;
        int unseen = unseen_of(&view, useful);
        if (unseen > most) most = unseen, ties = 0;
        if (unseen == most && !below(table, ++ties)) best = move;
    }
    if (!least && most) best.verb = DECLARE;
    return best;
}
