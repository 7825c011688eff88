// What the aliasing promises of a side are checked against.
#ifndef ASSAY_SEMANTICS_MEMORY_ACCESS_LOG_H
#define ASSAY_SEMANTICS_MEMORY_ACCESS_LOG_H

#include "semantics/memory/aliasing.h"

typedef struct {
    const Metadata *scope;
    uint32_t instance;
} Scope;

typedef LIST(Scope) Scopes;

struct ScopeDeclaration {
    const Metadata *scope;
    Term reached;
    uint64_t passed; // as in State
    bool is_skipped; // it stands for the latest in laps that are not followed
};

struct AliasClass {
    uint32_t index;
    const Metadata *type;
    Scopes within, apart_from;
};

typedef enum {
    LOGGED_READ = 1,
    LOGGED_WRITE = 2,
    LOGGED_CALL = 4,
    LOGGED_LICENCE = 8,
    LOGGED_INVARIANT = 16,
    LOGGED_SKIP = 32 // any writes of laps that are not followed
} Logged;

struct Access {
    Span span;
    Term happens;
    Logged kind;
    const Instruction *instruction;
    bool is_ahead;    // the source has yet to make it, and surely will
    const char *skip; // names the inputs that say what those laps wrote
};

Term access_touches(Encoder *encoder, const Access *access, Lane byte);

// Whether an access of one of the kinds, from number `first` of the log on, touches the byte
// through a pointer with the tag, unless that is TAG_NONE.
Term access_is_logged(Encoder *encoder, uint32_t first, Lane byte, uint32_t tag, unsigned kinds);

// The same for one entry of the kind LOGGED_SKIP.
Term access_was_skipped(Encoder *encoder, const Access *skip, Lane byte, uint32_t tag,
                        unsigned kinds);

#endif
