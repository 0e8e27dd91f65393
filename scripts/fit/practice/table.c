/* Changchun hands between one learner and three easy bots, a hundred times as fast as the engine plays them.
   It is for fitting only: it knows the default house rules alone, and leaves out first-turn wins. */

#include "hands.h"
#include "features.h"
#include "moves.h"
#include "wall.h"
#include "learner.h"

typedef struct { Table table; Learner *learner; Worth outcome; int kong_money; bool is_over, is_trial, dealt_in; } Game;
/* Whose turn is next, and whether it starts with a draw in turn, a replacement, or only a discard. */
enum Start { IN_TURN, REPLACING, AFTER_CLAIM, AFTER_WHIRLWIND };
typedef struct { int seat; enum Start start; } Turn;

static void end(Game *game, Worth worth, bool dealt_in) {
    game->is_over = true, game->outcome = worth, game->dealt_in = dealt_in;
}

static void win(Game *game, int winner, int fan, int source) {
    Table *table = &game->table;
    Seat *seat = &table->seats[winner];
    Worth worth = {0};
    if (winner == LEARNER) {
        int won = 0;
        for (int payer = 1; payer < PLAYERS; payer++) won += shares_owed(table, payer, winner, source) << fan;
        worth.part[seat->waits.route] = won, worth.part[CHANCE] = 1;
    } else {
        /* The size of another's win is luck, so the learner is charged the usual amount. */
        Mean *shares = shares_of(game->learner, &seat->hand, source == NOBODY);
        int owed = shares_owed(table, LEARNER, winner, source);
        worth.part[REST] = -owed * mean_of(*shares, source == NOBODY ? 12 : 4);
        add_to(shares, 1 << fan);
    }
    end(game, worth, source == LEARNER);
}

static void look_at_treasure(Game *game, int who) {
    Table *table = &game->table;
    Seat *seat = &table->seats[who];
    for (int round = 0; round < 2 && !game->is_over; round++) {
        bool is_spent = table->treasure != NOBODY && table->face_up[table->treasure] == 3;
        /* The treasure is kept as the last of the tiles, which is never drawn. */
        if (table->treasure == NOBODY || (round && is_spent)) {
            uint8_t *last = &table->tiles[4 * KINDS - 1], *other = last - 1 - below(table, table->wall - 1), was = *last;
            table->treasure = *last = *other, *other = was;
            for (int at = 0; at < PLAYERS; at++) table->seats[at].has_looked = false;
        }
        if (!seat->has_looked && HAS(seat->waits.tiles, table->treasure)) win(game, who, seat->waits.fans[table->treasure] + 3, NOBODY);
        seat->has_looked = true;
    }
}

static void try_drawn(Game *game, int who, int tile) {
    const Waits *waits = &game->table.seats[who].waits;
    int most = 0;
    EACH(kind) most = MAX(most, waits->fans[kind]);
    if (HAS(waits->tiles, tile)) win(game, who, waits->fans[tile] + 1, NOBODY);
    else if (tile == game->table.treasure) win(game, who, most + 2, NOBODY);
}

static Turn make(Game *game, int who, const Move *move) {
    Seat *seat = &game->table.seats[who];
    EACH(kind) if (move->verb != CONCEALED) game->table.face_up[kind] += move->hand.laid[kind] - seat->hand.laid[kind];
    seat->hand = move->hand;
    if (seat->is_ready) seat->waits = waits_of(&seat->hand);
    int money = move->price * (who == LEARNER ? PLAYERS - 1 : -1);
    game->kong_money += money;
    if (!game->is_trial && (who != LEARNER || seat->is_ready)) note_money(game->learner, money);
    return (Turn){who, !move->then_discards ? REPLACING : move->verb == WHIRLWIND ? AFTER_WHIRLWIND : AFTER_CLAIM};
}

static bool is_won_on(Game *game, int source, int tile) {
    for (int step = 1; step < PLAYERS && !game->is_over; step++) {
        int who = (source + step) % PLAYERS;
        Seat *seat = &game->table.seats[who];
        if (seat->is_ready && HAS(seat->waits.tiles, tile)) win(game, who, seat->waits.fans[tile], source);
    }
    for (int who = 0; who < PLAYERS; who++)
        if (game->table.seats[who].is_ready) game->table.seats[who].let_go |= BIT(tile);
    return game->is_over;
}

/* The tile is face up while it is on offer. The turn's seat is NOBODY if no one takes it. */
static Turn offer(Game *game, int source, int tile, bool is_discard) {
    Table *table = &game->table;
    Move moves[MOST_MOVES];
    /* The next player is asked last, since a chow yields to a pung. */
    for (int step = PLAYERS - 1; step; step--) {
        int who = (source + step) % PLAYERS;
        Seat *seat = &table->seats[who];
        int count = claims(table, seat, tile, is_discard && step == 1, is_discard, moves);
        if (!count) continue;
        moves[count] = (Move){PASS, tile, 0, false, seat->hand};
        const Move *move = who == LEARNER && !seat->is_ready ? learner_choice(game->learner, table, moves, count + 1, step - 1)
                                                             : easy_laying(&seat->hand, moves, count);
        if (move && move->verb != PASS) return table->face_up[tile]--, make(game, who, move);
    }
    return (Turn){NOBODY};
}

static Turn take(Game *game, Turn turn);

/* Plays on from each rival discard to the learner's next turn, with the same luck, so that the luck cancels.
   Nobody may claim the discard, which would change who draws what. */
static void compare_rivals(const Game *game) {
    Learner *learner = game->learner;
    Lesson *lesson = learner->lesson;
    Rival rivals[RIVALS];
    memcpy(rivals, learner->rivals, sizeof rivals);
    if (rivals[RIVALS - 1].appeal == -INFINITY || lesson->rival_count + RIVALS > lesson->room) return;
    int step_count = learner->step_count;
    for (int at = 0; at < RIVALS; at++) {
        Game trial = {game->table, learner, .is_trial = true};
        Seat *seat = &trial.table.seats[LEARNER];
        seat->hand.held[rivals[at].tile]--, seat->has_moved = true, trial.table.face_up[rivals[at].tile]++;
        for (Turn turn = {LEARNER + 1, IN_TURN}; !trial.is_over;) turn = take(&trial, turn);
        trial.outcome.part[REST] += trial.kong_money;
        write_row(lesson->rival_rows, lesson->rival_count++, rivals[at].row, trial.outcome);
        learner->step_count = step_count;
    }
}

static Move choose(Game *game, Turn turn, int drawn) {
    Table *table = &game->table;
    Seat *seat = &table->seats[turn.seat];
    Move moves[MOST_MOVES];
    int count = turn.start == AFTER_CLAIM ? 0 : layings(table, seat, drawn, moves);
    if (turn.seat == LEARNER && !seat->is_ready) {
        Learner *learner = game->learner;
        Move move = *learner_choice(learner, table, moves, count + discards(&seat->hand, moves + count), 0);
        if (game->is_trial) end(game, learner->steps[learner->step_count - 1].best, false);
        else if (fraction(table) < learner->lesson->comparing) compare_rivals(game);
        return move;
    }
    const Move *laying = easy_laying(&seat->hand, moves, count);
    return laying ? *laying : seat->is_ready ? letting_go(seat->hand, DISCARD, drawn) : easy_discard(table, &seat->hand);
}

static Turn discard(Game *game, int who, const Move *move) {
    Seat *seat = &game->table.seats[who];
    seat->hand = move->hand, seat->has_moved = true;
    game->table.face_up[move->tile]++;
    if (is_won_on(game, who, move->tile)) return (Turn){NOBODY};
    if (move->verb == DECLARE) seat->is_ready = true, seat->waits = waits_of(&seat->hand);
    Turn claimed = offer(game, who, move->tile, true);
    if (claimed.seat != NOBODY) return claimed;
    seat->discarded |= BIT(move->tile);
    return (Turn){(who + 1) % PLAYERS, IN_TURN};
}

static Turn take(Game *game, Turn turn) {
    Table *table = &game->table;
    Seat *seat = &table->seats[turn.seat];
    int drawn = NOBODY;
    if (turn.start == IN_TURN && table->wall <= DEAD_WALL) return end(game, (Worth){0}, false), turn;
    if (turn.start == IN_TURN && seat->is_ready) look_at_treasure(game, turn.seat);
    if (game->is_over) return turn;
    if (turn.start == IN_TURN || turn.start == REPLACING) {
        bool is_shared_out = turn.start == IN_TURN && table->wall <= SHARE_OUT_AT;
        drawn = table->tiles[table->drawn++], table->wall--;
        if (seat->is_ready) try_drawn(game, turn.seat, drawn);
        if (game->is_over || is_shared_out) return (Turn){(turn.seat + 1) % PLAYERS, IN_TURN};
        seat->hand.held[drawn]++;
    }
    Move move = choose(game, turn, drawn);
    if (game->is_over) return turn;
    if (move.verb == DISCARD || move.verb == DECLARE) return discard(game, turn.seat, &move);
    if ((move.verb == ADD || move.verb == EXTEND) && is_won_on(game, turn.seat, move.tile)) return turn;
    if (move.verb == EXTEND) {
        seat->hand.held[move.tile]--, table->face_up[move.tile]++;
        if (turn.seat == LEARNER && !seat->is_ready) note_money(game->learner, -(PLAYERS - 1) * move.price);
        Turn robbed = offer(game, turn.seat, move.tile, false);
        if (robbed.seat != NOBODY) return robbed;
        if (turn.seat == LEARNER && !seat->is_ready) note_money(game->learner, (PLAYERS - 1) * move.price);
        table->face_up[move.tile]--;
    }
    return make(game, turn.seat, &move);
}

static void deal(Table *table, uint64_t seed) {
    *table = (Table){.random = seed, .treasure = NOBODY, .dealer = seed % PLAYERS};
    for (int at = 0; at < 4 * KINDS; at++) {
        int other = below(table, at + 1);
        table->tiles[at] = table->tiles[other], table->tiles[other] = at / 4;
    }
    for (; table->drawn < 13 * PLAYERS; table->drawn++) table->seats[table->drawn % PLAYERS].hand.held[table->tiles[table->drawn]]++;
    table->wall = 4 * KINDS - table->drawn;
}

void use_lookups(const Lookups *given) { lookups = *given; }

void practise(Lesson *lesson, int64_t first_seed, int32_t hands) {
    Learner learner = {lesson};
    for (int64_t seed = first_seed; seed < first_seed + hands; seed++) {
        Game game = {.learner = &learner};
        learner.step_count = learner.early_money = 0;
        deal(&game.table, seed);
        for (Turn turn = {game.table.dealer, IN_TURN}; !game.is_over;) turn = take(&game, turn);
        write_rows(&learner, game.outcome, game.dealt_in && !game.table.seats[LEARNER].is_ready);
        lesson->foreseen += learner.early_money;
    }
}

/* What the engine knows of a seat, for the test that holds these features to the engine's. */
typedef struct { int32_t is_ready, set_count, sets[4][2]; Kinds discarded, let_go; } Shown;

/* A set is its verb and its first kind. Seat 0 has the 14 tiles `held`, and discards `leaving`. */
void features_of(const Shown *shown, const uint8_t *held, const uint8_t *face_up, int32_t wall, int32_t dealer,
                 int32_t leaving, float *wall_weights, float *building, float *ready) {
    Table table = {.wall = wall, .dealer = dealer};
    for (int who = 0; who < PLAYERS; who++) {
        Seat *seat = &table.seats[who];
        seat->is_ready = shown[who].is_ready, seat->let_go = shown[who].let_go, seat->discarded = shown[who].discarded;
        seat->has_moved = true;
        for (int at = 0; at < shown[who].set_count; at++) {
            int verb = shown[who].sets[at][0], kind = shown[who].sets[at][1];
            seat->hand = (verb == CHOW ? chow(seat->hand, kind)
                          : verb == WHIRLWIND ? whirlwind(seat->hand, kind < FIRST_DRAGON ? WINDS : DRAGONS)
                                              : alike(seat->hand, verb, kind)).hand;
        }
    }
    Hand *hand = &table.seats[LEARNER].hand;
    memcpy(hand->held, held, KINDS), memcpy(table.face_up, face_up, KINDS);
    View view = view_of(&table);
    read_wall(&table, &view, wall_weights, 0);
    hand->held[leaving]--;
    Waits waits = waits_of(hand);
    set_ahead(&table, &view, PLAYERS - 1);
    building_features(building, &view, hand, &waits), ready_features(ready, &view, hand, &waits);
}
