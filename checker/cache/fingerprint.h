// A hash of a pair of functions with all that they refer to, directly or not: the headers and
// bodies of functions, variables, types, metadata and the module's settings. It does not change
// with the rest of the file, with positions in it, or with debug information.
#ifndef ASSAY_CHECKER_CACHE_FINGERPRINT_H
#define ASSAY_CHECKER_CACHE_FINGERPRINT_H

#include "checker/pairs/pairing.h"

// Hashes each global once, for all the pairs of two modules. `target` may be null.
typedef struct Fingerprints Fingerprints;

Fingerprints *fingerprints_new(const Module *source, const Module *target);
void fingerprints_free(Fingerprints *fingerprints);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Fingerprints, fingerprints_free)

void fingerprints_add_pair(Fingerprints *fingerprints, Pair pair, GChecksum *hash);

// Adds the whole text of both modules.
void fingerprints_add_texts(Fingerprints *fingerprints, GChecksum *hash);

// With its end, so that two texts cannot run together.
void hash_add_text(GChecksum *hash, const char *text);

#endif
