/* The seat that learns: it weighs moves with the networks, and keeps what each choice turned out to be worth. */

/* A worth is the winnings on each route, the chance of winning, and all other money. */
enum { CHANCE = ROUTES, REST, PARTS, LAYERS = 3, WIDEST = 256, MOST_STEPS = 128, RIVALS = 4 };
enum { BUILDING_ROW = BUILDING_INPUTS + PARTS, READY_ROW = READY_INPUTS + 3 };
typedef struct { float part[PARTS]; } Worth;

/* Each layer has a row of weights for every input, and then a row of biases. */
typedef struct { int32_t sizes[LAYERS + 1]; const float *weights[LAYERS]; } Network;

typedef struct {
    Network building, ready;
    /* How much to lean on the distance while the networks know nothing, how loosely to choose, TD's lambda,
       how fast the wall's weights learn, and the share of turns on which rival discards are compared. */
    float guidance, looseness, trace, wall_rate, comparing;
    float *wall_weights;
    float *building_rows, *ready_rows, *rival_rows;
    int32_t room, building_count, ready_count, rival_count;
    /* The stakes over all hands, with each declared hand taken at its estimate, which varies less. */
    double foreseen;
} Lesson;

/* `kept` is the worth of the hand that is left, `paid` what the move earns, and `money` what else came before the next. */
typedef struct { Worth best, chosen, kept; float paid, money, scale; enum Verb verb; bool has_row; float row[BUILDING_INPUTS]; } Step;
typedef struct { double total, count; } Mean;
typedef struct { float appeal; int tile; float row[BUILDING_INPUTS]; } Rival;

typedef struct {
    Lesson *lesson;
    Step steps[MOST_STEPS];
    int step_count, early_money;
    /* The discards that were nearly chosen last time, the likeliest first. */
    Rival rivals[RIVALS];
    /* From the games so far: a share of a win, by what the winner showed and whether it was drawn; and how often a
       tile was a ready player's wait, by its class and its unseen copies. */
    Mean shares[5][2][2], waited_on[CLASSES][4];
} Learner;

static float mean_of(Mean mean, float usual) { return (mean.total + 5 * usual) / (mean.count + 5); }
static void add_to(Mean *mean, float value) { mean->total += value, mean->count++; }
static Mean *shares_of(Learner *learner, const Hand *hand, bool drawn) { return &learner->shares[hand->open_sets][hand->chow][drawn]; }
static float value_of(Worth worth) { return worth.part[0] + worth.part[1] + worth.part[2] + worth.part[3] + worth.part[REST]; }

static void run(const Network *network, const float *inputs, float *outputs) {
    float layers[2][WIDEST];
    for (int layer = 0; layer < LAYERS; layer++) {
        int count = network->sizes[layer], width = network->sizes[layer + 1];
        float *restrict units = layer == LAYERS - 1 ? outputs : layers[layer];
        memcpy(units, network->weights[layer] + count * width, sizeof(float) * width);
        for (int at = 0; at < count; at++) {
            const float *restrict row = network->weights[layer] + at * width, input = inputs[at];
            if (layer ? input > 0 : input != 0)
                for (int unit = 0; unit < width; unit++) units[unit] += input * row[unit];
        }
        inputs = units;
    }
}

static void set_ahead(const Table *table, View *view, int ahead) {
    view->scene[4] = MAX((table->wall - DEAD_WALL - ahead + PLAYERS - 1) / PLAYERS, 0) / 17.0;
    view->scene[5] = ahead / 3.0, view->scene[6] = !ahead;
}

static View view_of(const Table *table) {
    View view = {.is_first_turn = !table->seats[LEARNER].has_moved, .safe = ~0ull};
    float *scene = view.scene, left = table->wall - DEAD_WALL;
    int ready = 0;
    count_unseen(table, &table->seats[LEARNER].hand, view.unseen);
    scene[0] = left / 70;
    for (int at = 0; at < 3; at++) scene[1 + at] = MAX(1 - left / (8 << at), 0);
    scene[7] = table->dealer == LEARNER;
    for (int other = 1; other < PLAYERS; other++) {
        const Seat *seat = &table->seats[other];
        float laid = seat->hand.open_sets / 4.0;
        if (seat->is_ready) {
            ready++, view.safe &= seat->let_go;
            scene[11] += table->dealer == other, scene[12] += !laid, scene[13] += laid * !seat->hand.chow;
        } else scene[14] += laid, scene[15] = MAX(scene[15], laid);
    }
    if (ready) scene[7 + ready] = 1;
    else view.safe = 0;
    scene[16] = unseen_of(&view, BIT(KINDS) - 1) / 120.0, scene[17] = table->seats[PLAYERS - 1].is_ready;
    return view;
}

/* How many shares, without the fan, this payer owes. */
static int shares_owed(const Table *table, int payer, int winner, int source) {
    if (source != NOBODY && !table->seats[source].is_ready && payer != source) return 0;
    int owed = 0;
    for (int seat = 0; seat < PLAYERS; seat++)
        if (seat != winner && (seat == payer || (payer == source && !table->seats[source].is_ready)))
            owed += (seat == table->dealer || winner == table->dealer ? 2 : 1) * (seat == source ? 2 : 1);
    return owed;
}

static Worth risking(Learner *learner, const Table *table, const View *view, int tile, Worth worth) {
    float safe = 1, loss = 0;
    for (int other = 1; other < PLAYERS; other++) {
        const Seat *seat = &table->seats[other];
        if (!seat->is_ready || HAS(seat->let_go, tile)) continue;
        float chance = mean_of(learner->waited_on[class_of(tile)][view->unseen[tile]], 0.04);
        loss += safe * chance * mean_of(*shares_of(learner, &seat->hand, false), 4) * shares_owed(table, LEARNER, other, LEARNER);
        safe *= 1 - chance;
    }
    for (int part = 0; part < PARTS; part++) worth.part[part] *= safe;
    worth.part[REST] -= loss;
    return worth;
}

static void keep(const Lesson *lesson, const View *view, const Move *move, const Waits *waits, Step *step) {
    float outputs[PARTS];
    step->kept = (Worth){0}, step->has_row = true;
    if (move->verb == DECLARE) {
        ready_features(step->row, view, &move->hand, waits);
        run(&lesson->ready, step->row, outputs);
        step->scale = scale_of(view, waits);
        step->kept.part[waits->route] = step->scale * expf(outputs[0]);
        outputs[CHANCE] = outputs[1], outputs[REST] = outputs[2];
    } else {
        building_features(step->row, view, &move->hand, waits);
        run(&lesson->building, step->row, outputs);
        for (int route = 0; route < ROUTES; route++) step->kept.part[route] = expf(MIN(outputs[route], 6));
    }
    step->kept.part[CHANCE] = 1 / (1 + expf(-outputs[CHANCE])), step->kept.part[REST] = outputs[REST];
}

static int discards(const Hand *hand, Move *moves) {
    int count = 0;
    EACH(kind) if (hand->held[kind]) {
        moves[count] = letting_go(*hand, DISCARD, kind);
        if (waits_of(&moves[count++].hand).tiles) moves[count++] = letting_go(*hand, DECLARE, kind);
    }
    return count;
}

/* Fills in the step's worths, and returns how much the move appeals. */
static float weigh(Learner *learner, const Table *table, View view, const Move *move, int ahead, Step *step) {
    float appeal = -INFINITY;
    if (move->then_discards) {
        Move sequels[MOST_MOVES];
        Step sequel;
        for (int at = discards(&move->hand, sequels); at--;) {
            float sequel_appeal = weigh(learner, table, view, &sequels[at], ahead, &sequel);
            if (sequel_appeal > appeal) appeal = sequel_appeal, step->chosen = sequel.chosen;
        }
        step->has_row = false;
    } else {
        bool is_discard = move->verb == DISCARD || move->verb == DECLARE;
        Waits waits = waits_of(&move->hand);
        set_ahead(table, &view, is_discard ? PLAYERS - 1 : move->verb == PASS ? ahead : 0);
        view.is_first_turn &= !is_discard;
        keep(learner->lesson, &view, move, &waits, step);
        step->chosen = is_discard ? risking(learner, table, &view, move->tile, step->kept) : step->kept;
        appeal = value_of(step->chosen);
        if (learner->lesson->guidance)
            appeal += learner->lesson->guidance * ((move->verb == DECLARE) - distance_of(&move->hand, NULL));
    }
    step->verb = move->verb, step->money = 0, step->paid = (PLAYERS - 1) * move->price;
    step->chosen.part[REST] += step->paid;
    return appeal + step->paid;
}

static float luck(Table *table) { return -log(-log(fraction(table))); }

static void note_rival(Rival *rivals, float appeal, int tile, const Step *step) {
    int place = RIVALS;
    while (place && rivals[place - 1].appeal < appeal) place--;
    if (place == RIVALS) return;
    memmove(rivals + place + 1, rivals + place, sizeof(Rival) * (RIVALS - 1 - place));
    rivals[place].appeal = appeal, rivals[place].tile = tile;
    memcpy(rivals[place].row, step->row, sizeof step->row);
}

/* `ahead` is how many players would move before the learner, after a pass. */
static const Move *learner_choice(Learner *learner, Table *table, const Move *moves, int count, int ahead) {
    View view = view_of(table);
    uint64_t random = table->random;
    read_wall(table, &view, learner->lesson->wall_weights, learner->lesson->wall_rate);
    for (int other = 1; other < PLAYERS; other++)
        EACH(kind) if (table->seats[other].is_ready && table->seats[LEARNER].hand.held[kind] && !HAS(table->seats[other].let_go, kind))
            add_to(&learner->waited_on[class_of(kind)][view.unseen[kind]], HAS(table->seats[other].waits.tiles, kind));
    /* Now and then it chooses wildly, so that bad hands are known to be bad. */
    float looseness = learner->lesson->looseness * (below(table, 12) ? 1 : 20), most = -INFINITY, luckiest = -INFINITY;
    Step *taken = &learner->steps[learner->step_count++], step;
    const Move *chosen = moves;
    Worth best = {0};
    for (int at = 0; at < RIVALS; at++) learner->rivals[at].appeal = -INFINITY;
    for (int at = 0; at < count; at++) {
        float appeal = weigh(learner, table, view, &moves[at], ahead, &step);
        if (appeal > most) most = appeal, best = step.chosen;
        if (moves[at].verb == DISCARD) note_rival(learner->rivals, appeal + 0.5 * luck(table), moves[at].tile, &step);
        appeal += looseness * luck(table);
        if (appeal > luckiest) luckiest = appeal, chosen = &moves[at], *taken = step;
    }
    taken->best = best;
    /* However many moves there were, the bots' luck goes on from the same place. */
    table->random = random, table->random = next_random(&table->random);
    return chosen;
}

static void note_money(Learner *learner, float money) {
    if (learner->step_count) learner->steps[learner->step_count - 1].money += money;
    else learner->early_money += money;
}

static void write_row(float *rows, int number, const float *inputs, Worth worth) {
    float *row = rows + BUILDING_ROW * number;
    memcpy(row, inputs, sizeof(float) * BUILDING_INPUTS), memcpy(row + BUILDING_INPUTS, &worth, sizeof worth);
}

/* Walks back from the hand's end. A choice is held to the best that could follow it, and in part to what did follow. */
static void write_rows(Learner *learner, Worth later, bool last_discard_lost) {
    Lesson *lesson = learner->lesson;
    float foreseen = value_of(later);
    for (int at = learner->step_count; at--;) {
        const Step *step = &learner->steps[at];
        bool has_row = step->has_row && !(last_discard_lost && at == learner->step_count - 1);
        later.part[REST] += step->money;
        foreseen = step->paid + (has_row && step->verb == DECLARE ? value_of(step->kept) : foreseen + step->money);
        if (has_row && step->verb == DECLARE) {
            float *row = lesson->ready_rows + READY_ROW * lesson->ready_count++;
            memcpy(row, step->row, sizeof(float) * READY_INPUTS);
            row += READY_INPUTS;
            row[0] = (value_of(later) - later.part[REST]) / step->scale, row[1] = later.part[CHANCE], row[2] = later.part[REST];
            /* What a ready hand wins is mostly luck, so earlier choices are held to its estimate alone. */
            later = step->kept;
        } else if (has_row && lesson->building_count < lesson->room) {
            write_row(lesson->building_rows, lesson->building_count++, step->row, later);
        }
        later.part[REST] += step->paid;
        for (int part = 0; part < PARTS; part++)
            later.part[part] = step->best.part[part] + lesson->trace * (later.part[part] - step->chosen.part[part]);
    }
    lesson->foreseen += foreseen;
}
