// The attributes of a call that inlining keeps, and those that it drops.
#ifndef ASSAY_CHECKER_CROSSING_PROMISES_H
#define ASSAY_CHECKER_CROSSING_PROMISES_H

#include "checker/crossing/usage.h"
#include "checker/refine/refine.h"

// Whether it says what a value is, as `range` does, or else what a body does, as `nounwind` does.
bool attribute_is_about_value(const Attribute *attribute);
bool attribute_is_about_body(const Attribute *attribute);

// Whether `before` lacks it, or spells it otherwise.
bool attribute_is_gained(const AttributeSet *before, const Attribute *attribute);

AttributeSet promises_about_value(Arena *arena, const AttributeSet *set);

// Whether inlining the site leaves `caller` with all the undefined behaviour that it had. To that
// end the callee's body is proved to keep the promises that are dropped.
bool inlining_loses_nothing(Arena *arena, const Function *caller, const Instruction *site,
                            const RefineOptions *options);

#endif
