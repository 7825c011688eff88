// Promises that two accesses do not overlap: !tbaa, !alias.scope and !noalias.
#ifndef ASSAY_SEMANTICS_MEMORY_ALIASING_H
#define ASSAY_SEMANTICS_MEMORY_ALIASING_H

#include "semantics/memory/state.h"

// The promises of the current instruction; null if it makes none. Equal promises are one pointer.
const AliasClass *aliasing_of(Encoder *encoder);

// Whether a write and another access with these promises never overlap in a defined run.
bool aliasing_excludes(const AliasClass *a, const AliasClass *b);

// Whether the promises say that the memory never changes.
bool aliasing_is_immutable(const AliasClass *promises);

// Starts a new instance of the scopes in the list, as llvm.experimental.noalias.scope.decl does.
void aliasing_declare_scopes(Encoder *encoder, const Metadata *list);

// Whether `size` bytes that start `distance` into a span of `length` bytes touch it.
Term spans_overlap(Terms *terms, Term distance, Term size, Term length);

// Notes an access that happens if the run gets here and `condition` holds.
void aliasing_log(Encoder *encoder, Span span, Term condition, bool is_write);

// Notes that a callee may write anywhere in the pointer's block.
void aliasing_log_call(Encoder *encoder, Lane pointer, Term condition);

// Notes that the caller allows the span to be written.
void aliasing_log_licence(Encoder *encoder, Span span);

// Notes a promise that the span never changes, and says whether there is one for a byte.
void aliasing_log_invariant(Encoder *encoder, Span span);
Term aliasing_is_invariant(Encoder *encoder, Lane byte);

// Whether the function has so far written the byte itself, or been allowed to.
Term aliasing_may_write(Encoder *encoder, Lane byte);

// Whether the function or a callee has so far written the byte, through a pointer with the tag
// unless that is TAG_NONE.
Term aliasing_was_written(Encoder *encoder, Lane byte, uint32_t tag);

// The same without the callees.
Term aliasing_wrote_itself(Encoder *encoder, Lane byte, uint32_t tag);

// The same without any laps that are not followed.
Term aliasing_wrote_in_sight(Encoder *encoder, Lane byte);

// Adds the hazards of the promises that the logged accesses break.
void aliasing_conclude(Encoder *encoder);

// The rest is for loops that are proved by induction.

// The source has yet to make the accesses from number `first` of the log on. If it declares scopes
// on the way, they lose their promises.
void aliasing_mark_ahead(Encoder *encoder, uint32_t first, bool declares_scopes);

// Notes laps that are not followed, which may write. Those of one name write the same bytes.
void aliasing_log_skip(Encoder *encoder, const char *name);

// Notes that such laps declare the scopes.
void aliasing_skip_scopes(Encoder *encoder, MetadataList scopes);

// The scopes of the declarations from number `first` on.
MetadataList aliasing_scopes_since(Encoder *encoder, uint32_t first);

// Whether the sides, each from its number of the log on, write different bytes in a way that
// someone has asked of a skip.
Term aliasing_skips_differ(Encoder *const sides[2], const uint32_t first[2]);

// Laps that are far apart may break a promise together. Whether the target makes an access that
// could do so, and the source none that would then do so too.
Term aliasing_outdoes(Encoder *source, Encoder *target);

#endif
