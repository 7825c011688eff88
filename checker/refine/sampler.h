// Seeded test inputs: corner values, constants from the code, repeats, and poison and undef.
#ifndef ASSAY_CHECKER_REFINE_SAMPLER_H
#define ASSAY_CHECKER_REFINE_SAMPLER_H

#include "semantics/world.h"

typedef struct Sampler Sampler;

// Takes its constants from `roots`.
Sampler *sampler_new(World *world, const Term *roots, uint32_t root_count);
void sampler_free(Sampler *sampler);

// Zero gives the numbers of a new sampler.
void sampler_seed(Sampler *sampler, uint32_t seed);

// From now on its blocks are large, and it takes its hints from this world of the same pair.
void sampler_serve_long_run(Sampler *sampler, World *world);

// About how many steps it takes to evaluate the roots.
uint32_t sampler_cost(const Sampler *sampler);

// How many samples it takes to try every input if there are few; else `usual`.
uint32_t sampler_count(const Sampler *sampler, uint32_t usual);

// A model that picks each value when it is first asked for. Those with low indices have small
// values; only an irregular one has poison or undef inputs.
Model sampler_model(Sampler *sampler, uint32_t index, bool irregular);

#endif
