// MLIR as data: operations with their regions, attributes and types, as the generic form has them.
#ifndef ASSAY_IR_MLIR_SYNTAX_H
#define ASSAY_IR_MLIR_SYNTAX_H

#include "ir/module.h"

typedef struct MlirType MlirType;
typedef struct MlirAttribute MlirAttribute;
typedef struct MlirOperation MlirOperation;

// A size, stride or offset that is written `?`.
#define MLIR_DYNAMIC INT64_MIN

typedef enum {
    MLIR_TYPE_OTHER,    // only `text` is known
    MLIR_TYPE_INTEGER,  // signless: `bits`
    MLIR_TYPE_INDEX,    // its width is not in the text
    MLIR_TYPE_FLOAT,    // `float_kind`, `bits`
    MLIR_TYPE_POINTER,  // the llvm dialect's
    MLIR_TYPE_VECTOR,   // `element`, `shape`
    MLIR_TYPE_MEMREF,   // `element`, `shape`; `strides` and `offset` if `is_strided`
    MLIR_TYPE_TENSOR,   // `element`, `shape`
    MLIR_TYPE_FUNCTION, // `inputs`, `results`
    MLIR_TYPE_ARRAY,    // the llvm dialect's: `element`, and one number in `shape`
    MLIR_TYPE_STRUCT,   // the same: its fields are `inputs`; `is_packed`
} MlirTypeKind;

typedef LIST(int64_t) MlirNumbers;
typedef LIST(const MlirType *) MlirTypes;

struct MlirType {
    MlirTypeKind kind;
    const char *text;
    uint32_t bits;
    FloatKind float_kind;
    const MlirType *element;
    MlirNumbers shape, strides;
    int64_t offset;
    bool is_strided, is_packed;
    MlirTypes inputs, results;
    uint32_t weight; // how many types it holds once every alias is spelled out
};

// However they are spelled.
bool mlir_types_equal(const MlirType *a, const MlirType *b);

typedef enum {
    AFFINE_CONSTANT, // `number`
    AFFINE_INPUT,    // `number` counts the dimensions, then the symbols
    AFFINE_ADD,
    AFFINE_SUBTRACT,
    AFFINE_MULTIPLY,
    AFFINE_MODULO,
    AFFINE_FLOOR_DIVIDE,
    AFFINE_CEIL_DIVIDE,
    AFFINE_EQUAL, // only at the top of a set's constraint, as the next is
    AFFINE_AT_LEAST,
} AffineKind;

typedef struct AffineExpression {
    AffineKind kind;
    int64_t number;
    uint32_t depth;
    const struct AffineExpression *left, *right;
} AffineExpression;

// A map, or a set with its constraints as the results.
typedef struct {
    uint32_t input_count;
    LIST(const AffineExpression *) results;
} AffineMap;

typedef enum {
    MLIR_ATTRIBUTE_OTHER, // `word` is what stands between its angle brackets, if it has any
    MLIR_ATTRIBUTE_UNIT,
    MLIR_ATTRIBUTE_NUMBER,     // `word` is the literal; `type` may be null
    MLIR_ATTRIBUTE_STRING,     // `word`, without quotes or escapes
    MLIR_ATTRIBUTE_SYMBOL,     // the same
    MLIR_ATTRIBUTE_TYPE,       // `type`
    MLIR_ATTRIBUTE_NUMBERS,    // `literals` of an array or of dense elements, in row-major order
    MLIR_ATTRIBUTE_MAP,        // `map`
    MLIR_ATTRIBUTE_SET,        // `map`
    MLIR_ATTRIBUTE_LIST,       // `members`, without names, if some are not numbers
    MLIR_ATTRIBUTE_DICTIONARY, // `members`
} MlirAttributeKind;

typedef struct {
    const char *name;
    const MlirAttribute *value;
} MlirNamedAttribute;

typedef LIST(MlirNamedAttribute) MlirAttributes;

struct MlirAttribute {
    MlirAttributeKind kind;
    const char *text, *word;
    const MlirType *type;
    TextList literals;
    AffineMap map;
    MlirAttributes members;
};

typedef struct {
    const char *name;   // without the caret; null for an entry block that has none
    TextList arguments; // named as operands are
    MlirTypes types;
    LIST(const MlirOperation *) operations;
    Position position;
} MlirBlock;

typedef LIST(const MlirBlock *) MlirRegion;

struct MlirOperation {
    const char *name;
    TextList results, operands; // "x" for %x and %x#0, "x#1" for %x#1
    TextList successors;
    const MlirType *type;      // a function from the operands to the results
    MlirAttributes attributes; // properties too
    LIST(MlirRegion) regions;
    Position position;
    const char *text; // without its location; not terminated
    size_t text_length;
    const char *location; // what is between the brackets of its `loc`, or null
};

typedef struct {
    LIST(const MlirOperation *) operations;
    bool has_aliases;
} MlirFile;

#endif
