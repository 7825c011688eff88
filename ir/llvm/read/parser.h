// The state of one reading, and the parts of the grammar that its files share.
#ifndef ASSAY_IR_LLVM_READ_PARSER_H
#define ASSAY_IR_LLVM_READ_PARSER_H

#include "ir/diagnostic.h"
#include "ir/limits.h"
#include "ir/llvm/read/lexer.h"
#include "ir/type_table.h"

#include <setjmp.h>
#include <string.h>

// A text that has both `ptr` and `T*` means `ptr` by both, as in LLVM 15 and later.
typedef enum {
    POINTERS_UNDECIDED, // opaque, until a `T*` says otherwise
    POINTERS_TYPED,
    POINTERS_OPAQUE,
} PointerStyle;

typedef LIST(const Value *) ValueList;
typedef LIST(const Type *) TypeList;

// The first use of a name that is not defined yet.
typedef struct {
    int kind; // of the token; TOKEN_LABEL for a block
    Symbol *symbol;
    Position position;
} ForwardUse;

typedef LIST(ForwardUse) ForwardUses;

typedef struct {
    const Metadata *node;
    Position position;
} NodeUse;

typedef struct {
    AttributeSet *set;
    Symbol *group;
    Position position;
} GroupUse;

typedef struct {
    OtherValue *value;
    Symbol *label;
    Position position;
} BlockAddress;

typedef struct {
    Lexer lexer;
    Module *module;
    Arena *arena;   // the module's
    Arena *scratch; // freed when the reading ends
    SymbolTable symbols;
    TypeTable *types;
    Diagnostic *error;
    jmp_buf *escape;
    uint32_t depth;
    PointerStyle pointers;
    bool start_again; // with the new `pointers`
    bool from_alive2; // the text around a pasted pair, or its labels, say so

    const Type *void_type, *bool_type, *pointer_type;
    const Type *undecided_type; // of an unknown instruction's result, until it is used

    GHashTable *nodes; // by number
    LIST(NodeUse) node_uses;
    ForwardUses module_uses;
    LIST(GroupUse) group_uses;
    LIST(BlockAddress) block_addresses;
    LIST(Instruction *) early_calls; // made before any declaration of the callee

    // The function whose header or body is being read.
    Function *function;
    uint32_t scope;
    uint64_t next_number;
    ForwardUses local_uses;
} Parser;

// parser.c: errors and tokens. A syntax error leaves through `escape`.

_Noreturn void parser_fail(Parser *p, Position position, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
_Noreturn void parser_fail_expecting(Parser *p, const char *what);

// A fault that the function at hand keeps for the verifier. Outside one, a syntax error.
void parser_fault(Parser *p, Position position, const char *format, ...) G_GNUC_PRINTF(3, 4);

const char *parser_type_text(Parser *p, const Type *type);
void parser_enter(Parser *p);
Token parser_peek(const Parser *p);
void parser_note_use(Parser *p, ForwardUses *uses, int kind);

// The text from `start` to the end of the last token taken.
const char *parser_text_since(Parser *p, const char *start);

// Takes one token, or a bracket and all up to its partner.
void parser_skip_balanced(Parser *p);

void expect(Parser *p, int kind);
void expect_word(Parser *p, const char *word);
Symbol *expect_name(Parser *p, int kind, const char *what);
uint64_t parse_unsigned(Parser *p, uint64_t largest, const char *what);
const char *parse_string(Parser *p, uint32_t *length);
uint64_t parse_alignment(Parser *p);

static inline void parser_leave(Parser *p) {
    p->depth--;
}

static inline const Token *token(const Parser *p) {
    return &p->lexer.token;
}

static inline Position here(const Parser *p) {
    return token(p)->position;
}

static inline void advance(Parser *p) {
    lexer_advance(&p->lexer);
}

static inline bool at(const Parser *p, int kind) {
    return token(p)->kind == kind;
}

static inline bool at_line_end(const Parser *p) {
    return token(p)->starts_line || at(p, TOKEN_END);
}

static inline bool symbol_is(const Symbol *symbol, const char *text) {
    return symbol->length == strlen(text) && memcmp(symbol->text, text, strlen(text)) == 0;
}

static inline bool at_word(const Parser *p, const char *word) {
    return at(p, TOKEN_WORD) && symbol_is(token(p)->symbol, word);
}

static inline bool take(Parser *p, int kind) {
    if (!at(p, kind))
        return false;
    advance(p);
    return true;
}

static inline bool take_word(Parser *p, const char *word) {
    if (!at_word(p, word))
        return false;
    advance(p);
    return true;
}

// Drives `(item (',' item)*)? close`: true while another item follows the `count` read so far.
static inline bool list_continues(Parser *p, int close, uint32_t count) {
    if (take(p, close))
        return false;
    if (count > 0 && !take(p, ','))
        parser_fail_expecting(p, arena_printf(p->scratch, "',' or '%c'", close));
    return true;
}

// types.c

const Type *parse_type(Parser *p);
const Type *parse_value_type(Parser *p); // one that a value may have
bool token_starts_type(const Token *candidate);
uint32_t parse_address_space(Parser *p, uint32_t otherwise);
void parse_type_definition(Parser *p);
const Type *make_integer_type(Parser *p, uint32_t bits);
const Type *make_pointer_type(Parser *p, const Type *pointee, uint32_t address_space);
const Type *make_array_type(Parser *p, const Type *element, uint64_t count);
const Type *make_lanes_like(Parser *p, const Type *lane, const Type *shape); // a vector, if that is
const Type *make_call_type(Parser *p, const Instruction *call, const Type *result);
const Type *make_struct_type(Parser *p, const Type *first, const Type *second);
const Type *make_vector_type(Parser *p, const Type *lane, uint64_t count, bool scalable);
const Type *make_function_type(Parser *p, const Type *result, TypeList parameters, bool variadic);

// numbers.c

const Value *parse_integer(Parser *p, const Type *type);
const Value *parse_float(Parser *p, const Type *type);
const Value *make_bits(Parser *p, const Type *type, uint64_t low, uint64_t high);

// values.c

Value *make_value(Parser *p, ValueKind kind, const Type *type);
const Value *parse_value(Parser *p, const Type *type);
const Value *parse_typed_value(Parser *p);
const Value *parse_constant(Parser *p, const Type *type);
const Value *parse_typed_constant(Parser *p);

// names.c

const Value *parse_local(Parser *p, const Type *type);
const Value *parse_global(Parser *p, const Type *type);
const Value *use_global(Parser *p, Symbol *name, const Type *type, Position position);
const Block *parse_block_name(Parser *p);
const Block *parse_label(Parser *p);
void open_scope(Parser *p, Function *function);
void close_scope(Parser *p);

// A null `name` stands for the next number.
const Value *define_parameter(Parser *p, Symbol *name, const Type *type, Position position);
Instruction *define_instruction(Parser *p, Symbol *name, const Instruction *instruction);
Block *define_block(Parser *p, Symbol *name, Position position);

// Every global has room to be a Function.
Global *make_global(Parser *p, const char *name);
Global *global_to_define(Parser *p, Symbol *name, Position position);
void define_global(Parser *p, Global *global, uint32_t address_space);

// attributes.c

typedef enum {
    PLACE_RESULT,    // before a type
    PLACE_PARAMETER, // before a value or a name
    PLACE_FUNCTION,  // at the end of a header, a call or a variable
    PLACE_GROUP,
} AttributePlace;

// With PLACE_FUNCTION the set must stay where it is, since groups are added to it at the end.
void parse_attributes(Parser *p, AttributeSet *set, AttributePlace place);
void parse_attribute_group(Parser *p);
void expand_attribute_groups(Parser *p);
const char *parse_convention(Parser *p);

// payloads.c

// False when it is not understood.
bool parse_attribute_payload(Parser *p, Attribute *attribute);

// metadata.c

const Metadata *parse_metadata(Parser *p);
const Metadata *parse_debug_record(Parser *p);
void parse_attachment(Parser *p, Attachments *attachments);
void parse_node_definition(Parser *p);
void parse_named_metadata(Parser *p);
void check_node_uses(Parser *p);

// operations.c: what instructions and constant expressions share

void add_operand(Parser *p, Instruction *instruction, const Value *operand);
void add_block(Parser *p, Instruction *instruction, const Block *block);
void add_unknown(Parser *p, Instruction *instruction, const char *start);
void parse_flags(Parser *p, Instruction *instruction);
void parse_predicate(Parser *p, Instruction *instruction);
void parse_indices(Parser *p, Instruction *instruction);
bool take_operand_comma(Parser *p);
void infer_result_type(Parser *p, Instruction *instruction);
const Value *parse_constant_expression(Parser *p);

// instructions.c, memory.c and control.c. The last two start after the opcode and its flags.

void parse_operation(Parser *p, Instruction *instruction);
void parse_unknown_operation(Parser *p, Instruction *instruction);
void parse_memory_operation(Parser *p, Instruction *instruction);
void parse_control_operation(Parser *p, Instruction *instruction);
void parse_call(Parser *p, Instruction *instruction);

// functions.c, globals.c and module.c

Function *parse_function(Parser *p);
void parse_use_list_order(Parser *p, TextList *orders);
bool parse_linkage_and_qualifiers(Parser *p, Global *global);
void parse_significance(Parser *p, Global *global);
bool parse_property(Parser *p, Global *global);
Global *parse_global_definition(Parser *p);
void parse_module(Parser *p);

// resolve.c

void resolve_module(Parser *p);

#endif
