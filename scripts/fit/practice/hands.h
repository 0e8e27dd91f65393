/* Hands under the default house rules: their distances, from the engine's own lookups, and their waits. */

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { KINDS = 34, GROUPS = 4, HONOURS = 3, FIRST_WIND = 27, FIRST_DRAGON = 31, ROLES = 96, TILE_COST = 4, FAR = 99 };
enum Form { SETS, ALL_PUNGS, SEVEN_PAIRS, FORMS };
enum Route { OPEN_ROUTE, CLOSED_ROUTE, PUNGS_ROUTE, PAIRS_ROUTE, ROUTES };

typedef uint64_t Kinds;
#define BIT(kind) ((Kinds)1 << (kind))
#define HAS(kinds, kind) ((kinds) >> (kind) & 1)
#define EACH(kind) for (int kind = 0; kind < KINDS; kind++)
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
static const Kinds WINDS = 15ull << FIRST_WIND, DRAGONS = 7ull << FIRST_DRAGON;

typedef struct {
    uint8_t held[KINDS], laid[KINDS];
    int sets, open_sets, suits;
    bool chow, pung, terminal;
    /* The pungs that could still become kongs, and the tiles that would extend a whirlwind. */
    Kinds pungs, families;
} Hand;

/* Filled in by lookups.py, which pads each profile to a size that vectorises. A holding is numbered by its counts, read in base 5. */
typedef struct {
    const uint16_t *suit_numbers, *honour_numbers;
    const uint8_t *profiles, *plans;
    const int32_t *plan_starts;
} Lookups;
static Lookups lookups;

static int group_of(int kind) { return kind / 9; }
static int group_size(int group) { return group == HONOURS ? 7 : 9; }
static bool is_terminal(int kind) { return kind >= FIRST_WIND || kind % 9 == 0 || kind % 9 == 8; }
static bool is_big(int kind) { return kind == 9 || kind == 18; }
static bool starts_chow(int kind) { return kind < FIRST_WIND ? kind % 9 < 7 : kind == FIRST_DRAGON; }

static bool is_hard_in_chow(int start, int kind) {
    return start == FIRST_DRAGON || kind == start + 1 || (start % 9 == 0 && kind == start + 2) ||
           (start % 9 == 6 && kind == start);
}

static const int FIVES[] = {1, 5, 25, 125, 625, 3125, 15625, 78125, 390625};

static int holding_of(const uint8_t *held, int group) {
    int number = 0;
    for (int at = 0; at < group_size(group); at++) number += FIVES[at] * held[9 * group + at];
    return number;
}

static const uint8_t *profile_of(int group, int holding) {
    return lookups.profiles + ROLES * (group == HONOURS ? lookups.honour_numbers : lookups.suit_numbers)[holding];
}

/* `useful` may be NULL. Of 13 tiles it receives those that would help, and of 14 those that can be spared.
   Unlike the engine, this does not rule out a fifth copy of a laid tile. */
static int distance_as(enum Form form, const Hand *hand, int farthest, Kinds *useful) {
    if (useful) *useful = 0;
    if ((form == SEVEN_PAIRS && hand->sets) || (form == ALL_PUNGS && hand->chow)) return FAR;
    int key = ((((form * 5 + hand->sets) * 16 + hand->suits) * 2 + !!hand->families) * 2 + hand->terminal) * 2 + hand->pung;
    const uint8_t *plans = lookups.plans + GROUPS * lookups.plan_starts[key], *costs[GROUPS];
    int count = lookups.plan_starts[key + 1] - lookups.plan_starts[key], holdings[GROUPS], least = 255;
    for (int group = 0; group < GROUPS; group++) costs[group] = profile_of(group, holdings[group] = holding_of(hand->held, group));
    uint8_t totals[count + 1];
    for (int plan = 0; plan < count; plan++) {
        const uint8_t *roles = plans + GROUPS * plan;
        totals[plan] = costs[0][roles[0]] + costs[1][roles[1]] + costs[2][roles[2]] + costs[3][roles[3]];
        least = MIN(least, totals[plan]);
    }
    int distance = least / TILE_COST;
    if (distance > farthest) return FAR;
    int size = 3 * hand->sets;
    EACH(kind) size += hand->held[kind];
    bool sparing = size == 14;
    if (!useful || !(distance || sparing)) return distance;
    uint8_t others[GROUPS][ROLES];
    memset(others, 128, sizeof others);
    for (int plan = 0; plan < count; plan++)
        for (int group = 0; totals[plan] < TILE_COST * (distance + 1) && group < GROUPS; group++) {
            int role = plans[GROUPS * plan + group];
            others[group][role] = MIN(others[group][role], totals[plan] - costs[group][role]);
        }
    EACH(kind) {
        if (sparing ? !hand->held[kind] : hand->held[kind] + hand->laid[kind] == 4) continue;
        int group = group_of(kind);
        const uint8_t *changed = profile_of(group, holdings[group] + (sparing ? -1 : 1) * FIVES[kind % 9]);
        uint8_t best = 255;
        for (int role = 0; role < ROLES; role++) best = MIN(best, (uint8_t)(changed[role] + others[group][role]));
        if (best / TILE_COST < distance + sparing) *useful |= BIT(kind);
    }
    return distance;
}

static int distance_of(const Hand *hand, Kinds *useful) {
    int least = 14;
    for (enum Form form = 0; form < FORMS; form++) {
        Kinds helping = 0;
        int distance = distance_as(form, hand, least, useful ? &helping : NULL);
        if (useful && distance <= least) *useful = distance < least ? helping : *useful | helping;
        least = MIN(least, distance);
    }
    return least;
}

/* What the legal readings of 14 tiles offer, given which came last. */
typedef struct { bool legal, hard, all_pungs, seven_pairs; } Readings;
typedef struct { bool pair, pung, chow, hard; } Reading;

static void read_from(uint8_t *left, int kind, int last, Reading so_far, Readings *found) {
    while (kind < KINDS && !left[kind]) kind++;
    if (kind == KINDS) {
        if (!so_far.pair || !so_far.pung) return;
        found->legal = true, found->hard |= so_far.hard, found->all_pungs |= !so_far.chow;
        return;
    }
    if (left[kind] >= 3) {
        Reading next = so_far;
        next.pung = true;
        left[kind] -= 3, read_from(left, kind, last, next, found), left[kind] += 3;
    }
    if (left[kind] >= 2 && !so_far.pair) {
        Reading next = so_far;
        next.pair = true, next.pung |= kind >= FIRST_DRAGON, next.hard |= kind == last;
        left[kind] -= 2, read_from(left, kind, last, next, found), left[kind] += 2;
    }
    if (starts_chow(kind) && left[kind + 1] && left[kind + 2]) {
        Reading next = so_far;
        next.chow = true, next.hard |= last >= kind && last <= kind + 2 && is_hard_in_chow(kind, last);
        for (int at = 0; at < 3; at++) left[kind + at]--;
        read_from(left, kind, last, next, found);
        for (int at = 0; at < 3; at++) left[kind + at]++;
    }
}

/* `fans` are for a win on a discard. */
typedef struct { Kinds tiles; uint8_t fans[KINDS]; enum Route route; } Waits;

static Waits waits_of(const Hand *hand) {
    Waits waits = {0};
    uint8_t left[KINDS];
    memcpy(left, hand->held, KINDS);
    int sizes[GROUPS] = {0}, suits = hand->suits, odd = 0, unfinished = 0, legal = 0;
    bool terminal = hand->terminal;
    EACH(kind) if (left[kind]) {
        sizes[group_of(kind)] += left[kind], odd += left[kind] % 2;
        suits |= 1 << group_of(kind), terminal |= is_terminal(kind);
    }
    for (int group = 0; group < GROUPS; group++) unfinished += sizes[group] % 3 != 0;
    bool one_suit = (suits == 1 || suits == 2 || suits == 4) && !hand->families, pairs = odd == 1 && !hand->sets;
    if ((!one_suit && (suits & 7) != 7) || (unfinished > 2 && !pairs)) return waits;
    Readings found[KINDS] = {0};
    EACH(kind) {
        if (left[kind] + hand->laid[kind] == 4 || !(terminal || is_terminal(kind))) continue;
        found[kind].legal = found[kind].seven_pairs = pairs && left[kind] % 2;
        left[kind]++;
        if (unfinished <= 2 && sizes[group_of(kind)] % 3)
            read_from(left, 0, kind, (Reading){.pung = hand->pung, .chow = hand->chow}, &found[kind]);
        left[kind]--;
        legal += found[kind].legal;
    }
    EACH(kind) {
        Readings readings = found[kind];
        if (!readings.hard && !readings.all_pungs && !readings.seven_pairs) continue;
        bool closed = !hand->open_sets;
        int of_sets = closed + (legal == 1 && readings.hard) + (hand->sets == 4) + 2 * readings.all_pungs;
        waits.tiles |= BIT(kind);
        waits.fans[kind] = one_suit + (readings.seven_pairs ? 4 : of_sets);
        enum Route route = readings.seven_pairs ? PAIRS_ROUTE : readings.all_pungs ? PUNGS_ROUTE : closed ? CLOSED_ROUTE : OPEN_ROUTE;
        waits.route = MAX(waits.route, route);
    }
    return waits;
}
