// Metadata nodes and their attachments.
#ifndef ASSAY_IR_METADATA_H
#define ASSAY_IR_METADATA_H

#include "ir/support/arena.h"

#include <stdbool.h>

typedef struct Value Value;

typedef enum {
    METADATA_STRING,      // !"text"
    METADATA_VALUE,       // i32 7
    METADATA_TUPLE,       // !{...}
    METADATA_SPECIALISED, // !DILocation(...): `text` is its name
    METADATA_LITERAL,     // a field of a specialised node that is no node, as written
} MetadataKind;

// References are resolved, so nodes may form cycles. A `null` operand is a null pointer.
typedef struct Metadata Metadata;
struct Metadata {
    MetadataKind kind;
    bool distinct;
    bool numbered;
    uint32_t number;
    uint32_t count;
    uint32_t length; // of a string's `text`, which may hold zero bytes
    const char *text;
    const Value *value;
    const Metadata **operands;
    const char **field_names; // of a specialised node's operands; null for one without a name
};

typedef struct {
    const char *name; // without the !
    const Metadata *node;
} Attachment;

typedef LIST(Attachment) Attachments;

typedef LIST(const Metadata *) MetadataList;

// !name = !{...}
typedef struct {
    const char *name;
    MetadataList nodes;
} NamedMetadata;

// Null when there is none.
const Metadata *attachment_find(const Attachments *attachments, const char *name);

#endif
