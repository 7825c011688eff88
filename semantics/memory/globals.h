// The blocks of the globals that either function mentions. They are numbered from one.
#ifndef ASSAY_SEMANTICS_MEMORY_GLOBALS_H
#define ASSAY_SEMANTICS_MEMORY_GLOBALS_H

#include "semantics/world.h"

void globals_register(World *world);

// 0 if there are too many globals.
uint32_t global_block(const World *world, const Global *global);

// The global of a block, as the source has it if it does; null for any other block.
const Global *global_of_block(const World *world, uint32_t block);

// The same as `side` has it, if it does.
const Global *global_as_seen_by(const World *world, Side side, uint32_t block);

// The same if it is a constant whose initialiser is final.
const Global *global_contents(const World *world, uint32_t block);

// Whether both sides have it as a constant, so that no write changes it.
bool global_is_constant(const World *world, uint32_t block);

// Whether the target's has another size than the source's, or no longer has its final contents.
bool global_is_redefined(const World *world, uint32_t block);

// Whether a function's address is used other than to call it.
bool global_address_is_taken(const World *world, const char *name);

#endif
