// Runs the optimiser on one input, and checks what it makes of it.
#ifndef ASSAY_CHECKER_CLI_TASK_H
#define ASSAY_CHECKER_CLI_TASK_H

#include "checker/cli/command.h"
#include "checker/optimiser/recipe.h"

typedef struct {
    Session *session;
    Recipe *recipe;
    json_t *origin; // what its records start from
    bool may_fail;  // a failure of the optimiser is someone else's to judge, and is skipped
    bool warns_of_optnone;
    bool splits; // each part of the file is an input of its own
} Task;

// It takes its own references.
void task_add(Task task, Place place);

// Adds what follows from the product: an error, a crash, or the check of its two sides.
void task_report(const Task *task, const Product *product, double seconds, Place place);

void task_clear(Task *task);

#endif
