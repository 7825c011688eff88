// What the translations of SPIR-V's instructions share. They write the core IR as text.
//
// Calls are inlined, composites are taken apart into scalars, and an invocation's own variables are
// held in values. So most of what spirv-opt does leaves the translation as it was.
#ifndef ASSAY_SEMANTICS_SPIRV_TRANSLATOR_H
#define ASSAY_SEMANTICS_SPIRV_TRANSLATOR_H

#include "ir/spirv/syntax.h"
#include "semantics/shader/manner.h"
#include "semantics/translation/writer.h"

enum {
    MOST_SCALARS = 4096, // of a value, or of a variable that is not in memory
    NO_MEMBER = -1
};

// An undefined value is poison, and whatever computes with it freezes it first.
#define UNDEFINED "poison"

typedef struct ShaderType ShaderType;

struct ShaderType {
    const SpirvInstruction *syntax;
    const char *text;        // equal for types of the same structure
    const char *core;        // of a scalar or a handle; else null
    const char *unsupported; // what in it has no meaning
    uint32_t bits, depth;
    bool is_float, is_signed;
    uint64_t count;                   // of members; 0 for an array whose length is no literal
    LIST(const ShaderType *) members; // a struct's; else the one type of them all, or the pointee
    uint64_t scalars;                 // more than MOST_SCALARS if they cannot be counted
};

typedef struct Pointer Pointer;

typedef struct {
    const ShaderType *type;
    const char **scalars;
    const Pointer *pointer;
} Operand;

// A variable that is held in values, or the result of a phi or a call on its way to a junction.
typedef struct {
    const SpirvInstruction *syntax;
    const ShaderType *type;
    const char **scalars; // never changed in place
} Cell;

typedef LIST(Cell) Cells;

typedef struct Junction Junction;

// One call of a function.
typedef struct {
    GHashTable *values; // by id
    GHashTable *junctions;
    Junction *exit;
    const SpirvInstruction *call, *label;
} Frame;

// What every path to here has passed, the latest first: a branch, or else the head of a loop.
typedef struct Landmark {
    const char *condition, *truth;
    const CoreBlock *head;
    const struct Landmark *before;
    uint32_t depth;
} Landmark;

// A scalar on its way into a merger.
typedef struct {
    Merger *merger;
    uint32_t edge;
    const Landmark *landmarks;
} Incoming;

// What tidy.c needs to know of a line.
typedef enum {
    LINE_ACTS,
    LINE_PURE,
    LINE_COPIES,  // may pass an undefined value on
    LINE_SETTLES, // freezes its operand
    LINE_MERGES,
} LineKind;

// A variable of the core IR, through which a shader meets its surroundings.
typedef struct {
    const char *name;
    const ShaderType *type; // null for a single scalar
    const char *label;      // for reports
    bool is_explicit;       // laid out by decorations
} Outlet;

typedef struct {
    Writer *writer;
    Arena *arena;
    const SpirvFile *file;
    const ShaderType **types; // by id
    GHashTable *declared;
    LIST(Outlet) outlets;

    // Of the entry point at hand.
    const SpirvInstruction *entry;
    bool keeps_special_floats, has_begun;
    CoreBlock *prologue;
    GHashTable *globals;         // from an id outside the functions to its Operand
    GHashTable *kinds;           // from the name of a line to its LineKind
    GHashTable *loads;           // from the text of a load in the prologue to its name
    GHashTable *workgroup_names; // by OpVariable
    GHashTable *stores;          // from what an output holds to the instruction that put it there
    LIST(GHashTable *) tables;   // to be freed with it
    LIST(Incoming) incoming;
    const Landmark *landmarks;
    Cells cells;
    Frame *frame;
    uint32_t steps, depth;
} Shader;

// One instruction while it is translated.
typedef struct {
    Shader *shader;
    Writer *writer;
    Arena *arena;
    const SpirvInstruction *syntax;
    const char *core;       // from its row
    uint32_t first;         // the word of its first operand
    const ShaderType *type; // of its result; null if it has none
    const char **scalars;   // of that result, as far as they are given
    const Pointer *pointer; // or that result
    uint32_t steps;
    const char *latest; // the result of its latest line, while nothing uses that
} Translation;

typedef struct {
    uint32_t opcode;
    void (*translate)(Translation *);
    const char *core; // a formula, or the instruction that the function is to use
} InstructionRow;

// Each ends with a row of zeros. GLSL_ROWS has the numbers of GLSL.std.450.
extern const InstructionRow NUMBER_ROWS[], COMPOSITE_ROWS[], MATRIX_ROWS[], ACCESS_ROWS[],
    FLOW_ROWS[], IMAGE_ROWS[], EVENT_ROWS[], CONSTANT_ROWS[], GLSL_ROWS[];

// instruction.c

UserOperation operation_of_instruction(const SpirvInstruction *instruction);
Translation translation_begin(Shader *shader, const SpirvInstruction *instruction);
void instruction_translate(Shader *shader, const SpirvInstruction *instruction);

// Translates it as if it had that opcode, with its operands from the word `first` on.
void instruction_as(Translation *own, SpvOp opcode, uint32_t first);

// Refuses once the entry point has grown too large.
void shader_spend(Shader *shader, uint32_t steps);

GHashTable *shader_table(Shader *shader, GHashFunc hash, GEqualFunc equal);
const SpirvInstruction *definition_of(Shader *shader, uint32_t id);
Operand value_of_id(Shader *shader, uint32_t id);
void bind_id(Shader *shader, uint32_t id, Operand value);

// Operands are counted in words, from `first`.
uint32_t word_count(const Translation *own);
uint32_t word_at(const Translation *own, uint32_t index);

// As it is, for an instruction that only moves it. It is no pointer.
Operand moved_at(Translation *own, uint32_t index);

// With nothing undefined left in it.
Operand settled_at(Translation *own, uint32_t index);

// The same for an integer, as an i64.
const char *index_at(Translation *own, uint32_t index);

// A scalar stands for every lane.
const char *scalar_in(Translation *own, Operand operand, uint64_t lane);

const ShaderType *scalar_type_in(Translation *own, const ShaderType *type, uint64_t lane);

void give_lane(Translation *own, uint64_t lane, const char *scalar);
void give_all(Translation *own, Operand value);

// lines.c

bool is_literal(const char *scalar);

// Each gives its result. All but the first write no line if they need none.
const char *spell(Translation *own, LineKind kind, const char *format, ...) G_GNUC_PRINTF(3, 4);
const char *spell_settled(Translation *own, const char *type, const char *scalar);
const char *spell_copy(Translation *own, const char *type, const char *scalar);
const char *spell_select(Translation *own, const char *condition, const char *type, const char *a,
                         const char *b);
const char *spell_resized(Translation *own, const char *scalar, uint32_t from, uint32_t to,
                          bool is_signed);

// The predicate is "eq" or "ult".
const char *spell_index_test(Translation *own, const char *predicate, const char *index,
                             uint64_t number);

// Passes a float through that intrinsic of semantics/shader/.
const char *spell_float_hook(Translation *own, const char *hook, const ShaderType *type,
                             const char *scalar);

void spell_effect(Translation *own, const char *format, ...) G_GNUC_PRINTF(2, 3);

// Behaviour is undefined unless the condition holds. `breach` is a static text.
void spell_requirement(Translation *own, const char *condition, const char *breach);

// As give_lane. If the latest line computes the scalar, that line is renamed after the lane, so the
// caller must not use the scalar again.
void give_computed(Translation *own, uint64_t lane, const char *scalar);

// decorations.c

// The words after the decoration's number; null if there is no such decoration.
const uint32_t *decoration_of(const SpirvInstruction *target, int64_t member, SpvDecoration kind);

// Refuses a decoration that nothing here gives a meaning.
void decorations_screen(Shader *shader, const SpirvInstruction *target);

// `start`, then the texts in order and without repeats.
const char *texts_in_order(Arena *arena, const char *start, TextList texts);

// The same for those of an input or output, and of its members, that say which one it is.
const char *decorations_of_binding(Shader *shader, const char *start,
                                   const SpirvInstruction *variable, const ShaderType *type);

// What OpName or OpMemberName says; else null.
const char *given_name(Arena *arena, const SpirvInstruction *target, int64_t member);
const char *name_to_show(Arena *arena, const SpirvInstruction *target);

// types.c

// The first never refuses.
const ShaderType *type_as_declared(Shader *shader, uint32_t id);
const ShaderType *type_of_id(Shader *shader, uint32_t id);

bool type_is(const ShaderType *type, SpvOp opcode);
bool type_is_array(const ShaderType *type);
const ShaderType *member_of(Shader *shader, const ShaderType *type, uint64_t index);
uint64_t first_scalar_of(const ShaderType *type, uint64_t index);
const ShaderType *scalar_type(const ShaderType *type, uint64_t lane);

// Such as ".position.x"
const char *member_suffix(Arena *arena, const ShaderType *type, uint64_t index);
const char *lane_suffix(Arena *arena, const ShaderType *type, uint64_t lane);

// All undefined. Refuses a type with too many.
const char **scalars_new(Shader *shader, const ShaderType *type);

// constants.c

const char *literal_of_bits(Arena *arena, const ShaderType *type, uint64_t bits);
const char *literal_of_number(Arena *arena, const ShaderType *type, double number);

// formulas.c

// Computes in `type` what the formula says of the scalars a, b, c and d.
const char *formula_apply(Translation *own, const char *formula, const ShaderType *type,
                          const char *const *scalars);

// As give_computed, for a scalar that has lost nothing yet to RelaxedPrecision.
void give_in_precision(Translation *own, uint64_t lane, const char *scalar);

// Applies the row's formula to each lane. After a `;` comes that of a second result.
void translate_by_formula(Translation *own);

// matrices.c

void translate_geometric(Translation *own);
void translate_cross(Translation *own);
void translate_determinant(Translation *own);
void translate_inverse(Translation *own);

// opaque.c

// What tells an instruction from others of its opcode, and the scalars of its operands.
typedef struct {
    const char *name;
    LIST(const ShaderType *) types; // null for an offset
    TextList scalars;
    bool is_of_image;
} Question;

typedef enum {
    CALL_READS, // what events may have changed
    CALL_IS_EVENT,
    CALL_SYNCHRONISES // an event at which others may read and write all memory
} CallKind;

Question question_new(Translation *own);
void question_add(Translation *own, Question *question, const ShaderType *type, const char *scalar);

// "float %a, i32 %b"
const char *question_operands(Arena *arena, Question question);

// Adds the operands from that one on. Literals go into the name.
void question_add_operands(Translation *own, Question *question, uint32_t first);

Question question_of_operands(Translation *own);

// `kind` is "arbitrary" or "unmodelled".
const char *question_answer(Translation *own, Question question, const char *kind,
                            const ShaderType *type);

// Gives the whole result.
void question_give_answers(Translation *own, Question question, const char *kind);
void question_call(Translation *own, Question question, CallKind kind);

// Lane by lane, and of all operands. The row has the kind.
void translate_opaque_lanes(Translation *own);
void translate_opaque(Translation *own);

// Frexp and FrexpStruct.
void translate_frexp(Translation *own);

// flow.c

// Writes the body where the current block is, and leaves the block after it current, if any.
void function_inline(Translation *own, const SpirvInstruction *function, const Operand *arguments,
                     uint32_t count);

// Ends the run.
void flow_leave(Translation *own, uint32_t discarded);

// junctions.c

void landmark_pass(Shader *shader, Landmark landmark);

// Paths that meet there keep the cells that exist now.
Junction *junction_new(Shader *shader, const char *name, bool is_loop_head);

// Notes that the current block goes there, and gives the label as a branch's operand.
const char *junction_reach(Shader *shader, Junction *junction, Cells passed);

// Makes it the current block and gives what was passed. False if nothing leads there.
bool junction_enter(Shader *shader, Junction *junction, Cells *passed);

// tidy.c

// Drops mergers of one value, needless freezes, what branches have decided, and what nothing uses.
void lines_tidy(Shader *shader);

#endif
