/* Which unseen tiles are likely to be in the wall, and not in a hand. As in engines/changchun/advice/wall.py. */

enum { STAGES = 4, NEAR = 5, OWN_SIGNS = CLASSES * 4 * 2 * STAGES, LEFT_SIGNS = CLASSES * NEAR * 5,
       THROWN_SIGNS = CLASSES * NEAR * 2, MOST_SIGNS = 32 };

/* The kind this many steps nearer the middle of its suit. The dragons go round in a ring. */
static int neighbour(int kind, int step) {
    if (kind >= FIRST_WIND)
        return !step ? kind : kind >= FIRST_DRAGON && step > 0 ? FIRST_DRAGON + (kind - FIRST_DRAGON + step) % 3 : NOBODY;
    int place = kind % 9 + (kind % 9 > 4 ? -step : step);
    return place < 0 || place > 8 ? NOBODY : kind - kind % 9 + place;
}

/* Each sign is the number of a weight. */
static int signs_of(const Table *table, const View *view, int kind, int *signs) {
    int count = 0, class = class_of(kind), unseen = view->unseen[kind];
    int stage = MIN((83 - MIN(table->wall, 83)) / 12, STAGES - 1);
    bool is_shown = unseen + table->seats[LEARNER].hand.held[kind] < 4;
    signs[count++] = ((class * 4 + unseen - 1) * 2 + is_shown) * STAGES + stage;
    for (int step = -2; step <= 2; step++) {
        int near = neighbour(kind, step), place = class * NEAR + step + 2;
        if (near == NOBODY) continue;
        if (step) signs[count++] = OWN_SIGNS + place * 5 + view->unseen[near];
        for (int other = 1; other < PLAYERS; other++)
            if (HAS(table->seats[other].discarded, near))
                signs[count++] = OWN_SIGNS + LEFT_SIGNS + place * 2 + table->seats[other].is_ready;
    }
    return count;
}

static float wall_share(const Table *table, const View *view) {
    return MIN(table->wall / (float)unseen_of(view, BIT(KINDS) - 1), 0.95f);
}

static float in_wall(const float *weights, const int *signs, int count, float share) {
    float total = 0;
    while (count--) total += weights[signs[count]];
    return share / (share + (1 - share) * expf(-total));
}

/* Unless `rate` is 0, the weights then take a step towards what the wall really holds. */
static void read_wall(const Table *table, View *view, float *weights, float rate) {
    int signs[MOST_SIGNS], really[KINDS] = {0};
    float share = wall_share(table, view);
    for (int at = table->drawn; rate && at < 4 * KINDS; at++) really[table->tiles[at]]++;
    EACH(kind) if (view->unseen[kind]) {
        int count = signs_of(table, view, kind, signs);
        float expected = view->unseen[kind] * in_wall(weights, signs, count, share);
        view->live[kind] = expected / share;
        while (rate && count--) weights[signs[count]] += rate * (really[kind] - expected);
    }
}
