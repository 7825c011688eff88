// The mutants that one batch makes of one file.
#ifndef ASSAY_CHECKER_HUNT_BROOD_H
#define ASSAY_CHECKER_HUNT_BROOD_H

#include "ir/module.h"

// A function of the file, and how its mutants have fared.
typedef struct {
    const char *name;
    unsigned setbacks; // mutants that failed or were not decided
    bool is_retired;
} Ancestor;

typedef struct {
    const Function *function;
    Ancestor *ancestor;
    const char *story; // its mutations; null for the copy of the ancestor that has none
} Member;

typedef struct {
    Module *module;
    GHashTable *globals; // those of the module, the members and their callees, by their spelling
    GArray *members;     // the plain copies come first, and those of one ancestor stay together
} Brood;

// Takes the module. With `functions`, only those are ancestors. Every member is well formed.
Brood brood_new(Module *module, char **functions, GRand *random, unsigned release);

// A module that holds these members and all that they refer to.
GBytes *brood_print(const Brood *brood, const Member *members, unsigned count);

void brood_clear(Brood *brood);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Brood, brood_clear)

static inline const char *member_name(const Member *member) {
    return member->function->global.address.name;
}

#endif
