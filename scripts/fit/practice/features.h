/* The inputs of the two networks. They are those of engines/changchun/advice/features.py, in the same order. */

#include <math.h>

enum { SCENE = 18, KONGS = 11, READY_INPUTS = SCENE + KONGS + 12, BUILDING_INPUTS = 145, CLASSES = 6, DEAD_WALL = 14 };

/* What a seat knows beside its hand. `safe` are the tiles that every ready player has let go by. */
typedef struct {
    float scene[SCENE];
    uint8_t unseen[KINDS];
    float live[KINDS];
    Kinds safe;
    bool is_first_turn;
} View;

static int class_of(int kind) {
    if (kind >= FIRST_WIND) return kind >= FIRST_DRAGON;
    return 2 + MIN(MIN(kind % 9, 8 - kind % 9), 3);
}

static int unseen_of(const View *view, Kinds kinds) {
    int count = 0;
    for (; kinds; kinds &= kinds - 1) count += view->unseen[__builtin_ctzll(kinds)];
    return count;
}

static float live_of(const View *view, Kinds kinds) {
    float count = 0;
    for (; kinds; kinds &= kinds - 1) count += view->live[__builtin_ctzll(kinds)];
    return count;
}

static float worth_of(const View *view, const Waits *waits) {
    float worth = 0;
    EACH(kind) if (HAS(waits->tiles, kind)) worth += view->live[kind] * (1 << waits->fans[kind]);
    return worth;
}

/* Two to the power of the fan, averaged over the waits. */
static float scale_of(const View *view, const Waits *waits) {
    float outs = live_of(view, waits->tiles);
    int most = 0;
    EACH(kind) most = MAX(most, waits->fans[kind]);
    return outs ? worth_of(view, waits) / outs : 1 << most;
}

static float *put_shared(float *out, const View *view, const Hand *hand) {
    memcpy(out, view->scene, sizeof view->scene);
    out += SCENE;
    EACH(kind) {
        int held = hand->held[kind];
        bool is_live = held + view->unseen[kind] == 4, is_punged = HAS(hand->pungs, kind);
        if (held == 3 && is_live) out[is_big(kind)]++;
        if (held == 2 && is_live) out[2 + is_big(kind)] += 0.5;
        out[4] += held == 1 && is_live && is_big(kind);
        if (is_punged) out[5 + is_big(kind)] += view->unseen[kind];
        out[7] += held == 4;
        out[8] += is_punged && held;
        if (HAS(hand->families, kind)) out[9] += view->unseen[kind] / 8.0, out[10] += held;
    }
    return out + KONGS;
}

static void ready_features(float *out, const View *view, const Hand *hand, const Waits *waits) {
    memset(out, 0, sizeof(float) * READY_INPUTS);
    out = put_shared(out, view, hand);
    int outs = unseen_of(view, waits->tiles);
    out[0] = log1pf(outs), out[1] = !outs, out[11] = log1pf(live_of(view, waits->tiles));
    EACH(kind) if (HAS(waits->tiles, kind)) {
        int unseen = view->unseen[kind];
        out[2 + class_of(kind)] += unseen / 4.0;
        out[8] += unseen == 1;
        out[9] += unseen == 2;
        out[10] += unseen * (4 - unseen - hand->held[kind]) / 4.0;
    }
}

static int kinds_held(const Hand *hand, Kinds among) {
    int count = 0;
    EACH(kind) count += HAS(among, kind) && hand->held[kind];
    return count;
}

static float *put_outline(float *out, const View *view, const Hand *hand) {
    int sizes[GROUPS] = {0}, pairs = 0;
    EACH(kind) sizes[group_of(kind)] += hand->held[kind], pairs += hand->held[kind] / 2;
    out[hand->sets] = 1;
    out[5] = !hand->open_sets, out[6] = hand->chow, out[7] = hand->pung, out[8] = hand->terminal;
    for (int suit = 0; suit < HONOURS; suit++) {
        if (hand->suits >> suit & 1) out[9] += 1 / 3.0;
        else if (sizes[suit] < 3) out[10 + sizes[suit]]++;
        out[13] = MAX(out[13], sizes[suit] / 13.0);
    }
    out[14] = view->is_first_turn * ((kinds_held(hand, WINDS) >= 3) + (kinds_held(hand, DRAGONS) == 3));
    out[15 + pairs] = 1;
    return out + 22;
}

static bool is_linked(const Hand *hand, int kind) {
    if (kind >= FIRST_WIND) return kind >= FIRST_DRAGON && kinds_held(hand, DRAGONS) > 1;
    for (int other = kind - 2; other <= kind + 2; other++)
        if (other != kind && other >= 0 && group_of(other) == group_of(kind) && hand->held[other]) return true;
    return false;
}

/* `chowing` receives the tiles that would finish a chow. */
static float *put_shapes(float *out, const View *view, const Hand *hand, Kinds *chowing) {
    int safe = 0;
    EACH(kind) if (hand->held[kind]) {
        int state = hand->held[kind] == 1 ? is_linked(hand, kind) : MIN(hand->held[kind], 3);
        float *pair = out + 2 * (4 * class_of(kind) + state);
        pair[0] += 0.5, pair[1] += view->live[kind] / 6.0;
        safe += HAS(view->safe, kind) * hand->held[kind];
    }
    out += 8 * CLASSES;
    Kinds hard = 0, soft = 0;
    EACH(start) if (starts_chow(start)) {
        int held = !!hand->held[start] + !!hand->held[start + 1] + !!hand->held[start + 2];
        out[0] += (held == 3) / 3.0;
        for (int kind = start; kind < start + 3; kind++) {
            if (held - !!hand->held[kind] == 2) *chowing |= BIT(kind);
            if (held == 2 && !hand->held[kind]) *(is_hard_in_chow(start, kind) ? &hard : &soft) |= BIT(kind);
        }
    }
    out[1] = live_of(view, hard) / 12.0, out[2] = live_of(view, soft) / 12.0;
    out[3] = __builtin_popcountll(hard) / 4.0, out[4] = MIN(safe, 4) / 4.0;
    return out + 5;
}

static int givers_of(const Hand *hand, int kind, Kinds chowing) { return hand->held[kind] >= 2 ? 3 : HAS(chowing, kind); }

static void put_last_step(float *out, const View *view, const Hand *hand, Kinds useful, Kinds chowing) {
    float outs = 0, worth = 0, claimed = 0;
    Hand next = *hand;
    EACH(kind) if (HAS(useful, kind) && view->unseen[kind]) {
        float most_outs = 0, most_worth = 0;
        next.held[kind]++;
        EACH(leaving) if (hand->held[leaving]) {
            next.held[leaving]--;
            Waits waits = waits_of(&next);
            next.held[leaving]++;
            if (!waits.tiles) continue;
            most_outs = MAX(most_outs, live_of(view, waits.tiles));
            most_worth = MAX(most_worth, worth_of(view, &waits));
        }
        next.held[kind]--;
        outs += view->live[kind] * most_outs, worth += view->live[kind] * most_worth;
        claimed += view->unseen[kind] * most_outs * givers_of(hand, kind, chowing);
    }
    out[0] = log1pf(outs) / 4, out[1] = log1pf(worth) / 6, out[2] = log1pf(claimed) / 4;
}

static void building_features(float *out, const View *view, const Hand *hand, const Waits *waits) {
    static const int FARTHEST[FORMS] = {9, 4, 3};
    memset(out, 0, sizeof(float) * BUILDING_INPUTS);
    Kinds chowing = 0, last_step = 0;
    out = put_shapes(put_outline(put_shared(out, view, hand), view, hand), view, hand, &chowing);
    for (enum Form form = 0; form < FORMS; form++, out += 12) {
        Kinds useful;
        int distance = distance_as(form, hand, FARTHEST[form], &useful), claimed = 0;
        if (distance == FAR) continue;
        out[MIN(distance, 5)] = 1;
        if (!distance) continue;
        if (distance == 1) last_step |= useful;
        EACH(kind) if (HAS(useful, kind)) claimed += view->unseen[kind] * givers_of(hand, kind, form == SETS ? chowing : 0);
        float *widths = out + 4 + 2 * MIN(distance, 3);
        widths[0] = log1pf(live_of(view, useful)) / 3, widths[1] = log1pf(claimed) / 3;
    }
    if (waits->tiles) out[0] = log1pf(live_of(view, waits->tiles)) / 2, out[1] = log1pf(worth_of(view, waits)) / 4;
    put_last_step(out + 2, view, hand, last_step, chowing);
}
