// Attributes of functions, parameters, results and calls.
#ifndef ASSAY_IR_ATTRIBUTE_H
#define ASSAY_IR_ATTRIBUTE_H

#include "ir/support/arena.h"
#include "ir/type.h"

// What follows an attribute's name, and the fields of `Attribute` that hold it.
typedef enum {
    PAYLOAD_NONE,
    PAYLOAD_NUMBER,    // `number`
    PAYLOAD_PAIR,      // `number` and `second`, which is ATTRIBUTE_NO_SECOND when left out
    PAYLOAD_TYPE,      // `type`
    PAYLOAD_RANGE,     // `type`; `bounds` holds the lower and the upper bound
    PAYLOAD_INTERVALS, // `bounds` holds the lower and upper i64 bound of each interval
    PAYLOAD_CLASSES,   // `number` is a mask as for llvm.is.fpclass
    PAYLOAD_MEMORY,    // `number` holds two MemoryAccess bits for each MemoryLocation
    PAYLOAD_CAPTURES,  // `number` and, for the return value, `second` are CaptureComponent masks
    PAYLOAD_TEXT,      // `text`
} AttributePayload;

// X(enumerator, spelling, payload)
#define ATTRIBUTES(X)                                                                              \
    X(ATTR_ALIGN, "align", PAYLOAD_NUMBER)                                                         \
    X(ATTR_ALIGNSTACK, "alignstack", PAYLOAD_NUMBER)                                               \
    X(ATTR_ALLOCALIGN, "allocalign", PAYLOAD_NONE)                                                 \
    X(ATTR_ALLOCKIND, "allockind", PAYLOAD_TEXT)                                                   \
    X(ATTR_ALLOCPTR, "allocptr", PAYLOAD_NONE)                                                     \
    X(ATTR_ALLOCSIZE, "allocsize", PAYLOAD_PAIR)                                                   \
    X(ATTR_ALWAYSINLINE, "alwaysinline", PAYLOAD_NONE)                                             \
    X(ATTR_ARGMEMONLY, "argmemonly", PAYLOAD_NONE)                                                 \
    X(ATTR_BUILTIN, "builtin", PAYLOAD_NONE)                                                       \
    X(ATTR_BYREF, "byref", PAYLOAD_TYPE)                                                           \
    X(ATTR_BYVAL, "byval", PAYLOAD_TYPE)                                                           \
    X(ATTR_CAPTURES, "captures", PAYLOAD_CAPTURES)                                                 \
    X(ATTR_COLD, "cold", PAYLOAD_NONE)                                                             \
    X(ATTR_CONVERGENT, "convergent", PAYLOAD_NONE)                                                 \
    X(ATTR_CORO_ELIDE_SAFE, "coro_elide_safe", PAYLOAD_NONE)                                       \
    X(ATTR_CORO_ONLY_DESTROY_WHEN_COMPLETE, "coro_only_destroy_when_complete", PAYLOAD_NONE)       \
    X(ATTR_DEAD_ON_RETURN, "dead_on_return", PAYLOAD_NONE)                                         \
    X(ATTR_DEAD_ON_UNWIND, "dead_on_unwind", PAYLOAD_NONE)                                         \
    X(ATTR_DEREFERENCEABLE, "dereferenceable", PAYLOAD_NUMBER)                                     \
    X(ATTR_DEREFERENCEABLE_OR_NULL, "dereferenceable_or_null", PAYLOAD_NUMBER)                     \
    X(ATTR_DISABLE_SANITIZER_INSTRUMENTATION, "disable_sanitizer_instrumentation", PAYLOAD_NONE)   \
    X(ATTR_ELEMENTTYPE, "elementtype", PAYLOAD_TYPE)                                               \
    X(ATTR_FN_RET_THUNK_EXTERN, "fn_ret_thunk_extern", PAYLOAD_NONE)                               \
    X(ATTR_HOT, "hot", PAYLOAD_NONE)                                                               \
    X(ATTR_HYBRID_PATCHABLE, "hybrid_patchable", PAYLOAD_NONE)                                     \
    X(ATTR_IMMARG, "immarg", PAYLOAD_NONE)                                                         \
    X(ATTR_INACCESSIBLEMEM_OR_ARGMEMONLY, "inaccessiblemem_or_argmemonly", PAYLOAD_NONE)           \
    X(ATTR_INACCESSIBLEMEMONLY, "inaccessiblememonly", PAYLOAD_NONE)                               \
    X(ATTR_INALLOCA, "inalloca", PAYLOAD_TYPE)                                                     \
    X(ATTR_INITIALIZES, "initializes", PAYLOAD_INTERVALS)                                          \
    X(ATTR_INLINEHINT, "inlinehint", PAYLOAD_NONE)                                                 \
    X(ATTR_INREG, "inreg", PAYLOAD_NONE)                                                           \
    X(ATTR_JUMPTABLE, "jumptable", PAYLOAD_NONE)                                                   \
    X(ATTR_MEMORY, "memory", PAYLOAD_MEMORY)                                                       \
    X(ATTR_MINSIZE, "minsize", PAYLOAD_NONE)                                                       \
    X(ATTR_MUSTPROGRESS, "mustprogress", PAYLOAD_NONE)                                             \
    X(ATTR_NAKED, "naked", PAYLOAD_NONE)                                                           \
    X(ATTR_NEST, "nest", PAYLOAD_NONE)                                                             \
    X(ATTR_NOALIAS, "noalias", PAYLOAD_NONE)                                                       \
    X(ATTR_NOBUILTIN, "nobuiltin", PAYLOAD_NONE)                                                   \
    X(ATTR_NOCALLBACK, "nocallback", PAYLOAD_NONE)                                                 \
    X(ATTR_NOCAPTURE, "nocapture", PAYLOAD_NONE)                                                   \
    X(ATTR_NOCF_CHECK, "nocf_check", PAYLOAD_NONE)                                                 \
    X(ATTR_NOCREATEUNDEFORPOISON, "nocreateundeforpoison", PAYLOAD_NONE)                           \
    X(ATTR_NODIVERGENCESOURCE, "nodivergencesource", PAYLOAD_NONE)                                 \
    X(ATTR_NODUPLICATE, "noduplicate", PAYLOAD_NONE)                                               \
    X(ATTR_NOEXT, "noext", PAYLOAD_NONE)                                                           \
    X(ATTR_NOFPCLASS, "nofpclass", PAYLOAD_CLASSES)                                                \
    X(ATTR_NOFREE, "nofree", PAYLOAD_NONE)                                                         \
    X(ATTR_NOIMPLICITFLOAT, "noimplicitfloat", PAYLOAD_NONE)                                       \
    X(ATTR_NOINLINE, "noinline", PAYLOAD_NONE)                                                     \
    X(ATTR_NOMERGE, "nomerge", PAYLOAD_NONE)                                                       \
    X(ATTR_NONLAZYBIND, "nonlazybind", PAYLOAD_NONE)                                               \
    X(ATTR_NONNULL, "nonnull", PAYLOAD_NONE)                                                       \
    X(ATTR_NOPROFILE, "noprofile", PAYLOAD_NONE)                                                   \
    X(ATTR_NORECURSE, "norecurse", PAYLOAD_NONE)                                                   \
    X(ATTR_NOREDZONE, "noredzone", PAYLOAD_NONE)                                                   \
    X(ATTR_NORETURN, "noreturn", PAYLOAD_NONE)                                                     \
    X(ATTR_NOSANITIZE_BOUNDS, "nosanitize_bounds", PAYLOAD_NONE)                                   \
    X(ATTR_NOSANITIZE_COVERAGE, "nosanitize_coverage", PAYLOAD_NONE)                               \
    X(ATTR_NOSYNC, "nosync", PAYLOAD_NONE)                                                         \
    X(ATTR_NOUNDEF, "noundef", PAYLOAD_NONE)                                                       \
    X(ATTR_NOUNWIND, "nounwind", PAYLOAD_NONE)                                                     \
    X(ATTR_NULL_POINTER_IS_VALID, "null_pointer_is_valid", PAYLOAD_NONE)                           \
    X(ATTR_OPTDEBUG, "optdebug", PAYLOAD_NONE)                                                     \
    X(ATTR_OPTFORFUZZING, "optforfuzzing", PAYLOAD_NONE)                                           \
    X(ATTR_OPTNONE, "optnone", PAYLOAD_NONE)                                                       \
    X(ATTR_OPTSIZE, "optsize", PAYLOAD_NONE)                                                       \
    X(ATTR_PREALLOCATED, "preallocated", PAYLOAD_TYPE)                                             \
    X(ATTR_PRESPLITCOROUTINE, "presplitcoroutine", PAYLOAD_NONE)                                   \
    X(ATTR_RANGE, "range", PAYLOAD_RANGE)                                                          \
    X(ATTR_READNONE, "readnone", PAYLOAD_NONE)                                                     \
    X(ATTR_READONLY, "readonly", PAYLOAD_NONE)                                                     \
    X(ATTR_RETURNED, "returned", PAYLOAD_NONE)                                                     \
    X(ATTR_RETURNS_TWICE, "returns_twice", PAYLOAD_NONE)                                           \
    X(ATTR_SAFESTACK, "safestack", PAYLOAD_NONE)                                                   \
    X(ATTR_SANITIZE_ADDRESS, "sanitize_address", PAYLOAD_NONE)                                     \
    X(ATTR_SANITIZE_ALLOC_TOKEN, "sanitize_alloc_token", PAYLOAD_NONE)                             \
    X(ATTR_SANITIZE_HWADDRESS, "sanitize_hwaddress", PAYLOAD_NONE)                                 \
    X(ATTR_SANITIZE_MEMORY, "sanitize_memory", PAYLOAD_NONE)                                       \
    X(ATTR_SANITIZE_MEMTAG, "sanitize_memtag", PAYLOAD_NONE)                                       \
    X(ATTR_SANITIZE_NUMERICAL_STABILITY, "sanitize_numerical_stability", PAYLOAD_NONE)             \
    X(ATTR_SANITIZE_REALTIME, "sanitize_realtime", PAYLOAD_NONE)                                   \
    X(ATTR_SANITIZE_REALTIME_BLOCKING, "sanitize_realtime_blocking", PAYLOAD_NONE)                 \
    X(ATTR_SANITIZE_THREAD, "sanitize_thread", PAYLOAD_NONE)                                       \
    X(ATTR_SANITIZE_TYPE, "sanitize_type", PAYLOAD_NONE)                                           \
    X(ATTR_SHADOWCALLSTACK, "shadowcallstack", PAYLOAD_NONE)                                       \
    X(ATTR_SIGNEXT, "signext", PAYLOAD_NONE)                                                       \
    X(ATTR_SKIPPROFILE, "skipprofile", PAYLOAD_NONE)                                               \
    X(ATTR_SPECULATABLE, "speculatable", PAYLOAD_NONE)                                             \
    X(ATTR_SPECULATIVE_LOAD_HARDENING, "speculative_load_hardening", PAYLOAD_NONE)                 \
    X(ATTR_SRET, "sret", PAYLOAD_TYPE)                                                             \
    X(ATTR_SSP, "ssp", PAYLOAD_NONE)                                                               \
    X(ATTR_SSPREQ, "sspreq", PAYLOAD_NONE)                                                         \
    X(ATTR_SSPSTRONG, "sspstrong", PAYLOAD_NONE)                                                   \
    X(ATTR_STRICTFP, "strictfp", PAYLOAD_NONE)                                                     \
    X(ATTR_SWIFTASYNC, "swiftasync", PAYLOAD_NONE)                                                 \
    X(ATTR_SWIFTERROR, "swifterror", PAYLOAD_NONE)                                                 \
    X(ATTR_SWIFTSELF, "swiftself", PAYLOAD_NONE)                                                   \
    X(ATTR_UWTABLE, "uwtable", PAYLOAD_TEXT)                                                       \
    X(ATTR_VSCALE_RANGE, "vscale_range", PAYLOAD_PAIR)                                             \
    X(ATTR_WILLRETURN, "willreturn", PAYLOAD_NONE)                                                 \
    X(ATTR_WRITABLE, "writable", PAYLOAD_NONE)                                                     \
    X(ATTR_WRITEONLY, "writeonly", PAYLOAD_NONE)                                                   \
    X(ATTR_ZEROEXT, "zeroext", PAYLOAD_NONE)

typedef enum {
#define X(enumerator, spelling, payload) enumerator,
    ATTRIBUTES(X)
#undef X
    ATTR_STRING,  // "key" or "key"="text"
    ATTR_UNKNOWN, // a fork's or a later release's, or a known one whose payload is not understood
} AttributeKind;

#define ATTRIBUTE_NO_SECOND UINT64_MAX

typedef enum {
    ACCESS_NONE,
    ACCESS_READ,
    ACCESS_WRITE,
    ACCESS_READ_WRITE
} MemoryAccess;

typedef enum {
    LOCATION_ARGUMENTS,
    LOCATION_INACCESSIBLE,
    LOCATION_ERRNO,
    LOCATION_TARGET0,
    LOCATION_TARGET1,
    LOCATION_OTHER,
    LOCATION_COUNT,
} MemoryLocation;

// The wider components include the narrower, as in the reference.
typedef enum {
    CAPTURE_ADDRESS_IS_NULL = 1,
    CAPTURE_ADDRESS = 3,
    CAPTURE_READ_PROVENANCE = 4,
    CAPTURE_PROVENANCE = 12,
    CAPTURE_ALL = 15,
} CaptureComponent;

typedef struct Value Value;

typedef struct {
    AttributeKind kind;
    uint32_t line;
    uint64_t number, second;
    const Type *type;
    LIST(const Value *) bounds;
    const char *key;      // ATTR_STRING
    const char *text;     // null when there is none
    const char *spelling; // the whole attribute as written
} Attribute;

// Groups (#0) are expanded, so a set holds all that applies.
typedef LIST(const Attribute *) AttributeSet;

// The attributes of a function or of one call.
typedef struct {
    AttributeSet function, result;
    AttributeSet *parameters; // one for each parameter or argument
} Attributes;

// Null when the set has none.
const Attribute *attribute_find(const AttributeSet *set, AttributeKind kind);
const Attribute *attribute_find_string(const AttributeSet *set, const char *key);

// Adds the attribute, in the place of an earlier one of its kind or key.
void attribute_add(Arena *arena, AttributeSet *set, const Attribute *attribute);

// PAYLOAD_NONE for ATTR_STRING and ATTR_UNKNOWN.
AttributePayload attribute_payload(AttributeKind kind);

static inline MemoryAccess attribute_memory_access(const Attribute *memory, MemoryLocation where) {
    return (MemoryAccess)(memory->number >> (2 * where) & ACCESS_READ_WRITE);
}

#endif
