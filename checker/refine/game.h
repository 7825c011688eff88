// Decides a problem by the ladder: rewrite, test, then solve. The attack looks for an input on
// which every strategy of the source fails; the defence answers with a better strategy, or cannot.
#ifndef ASSAY_CHECKER_REFINE_GAME_H
#define ASSAY_CHECKER_REFINE_GAME_H

#include "checker/refine/response.h"

typedef struct Game Game;

typedef enum {
    GAME_PROVED,
    GAME_BROKEN,
    GAME_UNDECIDED
} GameEnd;

typedef struct {
    GameEnd end;
    const char *rung;
    // GAME_BROKEN. The game owns the model.
    Model *input;
    const Obligation *culprit;
} GameResult;

Game *game_new(Problem *problem, Solver *solver, int64_t *work);
void game_free(Game *game);

// Called again after GAME_BROKEN, it looks for another input. It stays undecided if it finds none.
GameResult game_play(Game *game);

// Gives up on a proof. From now on only inputs where `condition` fails are looked for.
void game_avoid(Game *game, Term condition);

// Holds where the latest strategy fails one of the problem's obligations.
Term game_failure_of(const Game *game, const Obligation *obligation);

// Holds on the inputs that beat every strategy so far and are likely to replay.
Term game_breach(Game *game);

// Whether the condition can hold while the source is defined. SOLVED_UNSAT is certain; SOLVED_SAT
// means that it holds for some choices and readings of the source.
Solved game_is_possible(Game *game, Term condition, int64_t most_work);

#endif
