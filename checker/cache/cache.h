// Verdicts of earlier runs, in a folder with one small file for each.
#ifndef ASSAY_CHECKER_CACHE_CACHE_H
#define ASSAY_CHECKER_CACHE_CACHE_H

#include "checker/cache/fingerprint.h"

#include <jansson.h>

typedef struct {
    const char *folder;
    char *build; // a hash of this program and its libraries
    unsigned hits, misses;
    bool write_failed;
} Cache;

// SHA-256 in hexadecimal. An outcome that speaks of lines and files holds only for the very same
// texts; any other holds wherever the pair stands.
typedef struct {
    char anywhere[65], here[65];
} CacheKeys;

// False if the program cannot read itself.
bool cache_open(Cache *cache, const char *folder);
void cache_clear(Cache *cache);

// `options` are all the others that the verdict depends on. `record` has no verdict yet.
CacheKeys cache_keys(const Cache *cache, Fingerprints *fingerprints, Pair pair,
                     char *const *options, const json_t *record);

// Adds the stored outcome to `record`. False if there is none, or it is damaged.
bool cache_find(const Cache *cache, const CacheKeys *keys, json_t *record);

// Stores the fields that `decided` has and `blank` lacks. False, with errno set, on failure.
bool cache_store(const Cache *cache, const CacheKeys *keys, const json_t *blank, json_t *decided);

#endif
