// Blocks, branches and calls. SPIR-V has no recursion, so each call is inlined.
#include "semantics/spirv/pointers.h"

// What `is discarded` says.
enum {
    BY_KILL = 1,
    BY_DEMOTION
};

static const SpirvInstruction *after(const Shader *shader, const SpirvInstruction *instruction) {
    return shader->file->instructions.items[instruction->index + 1];
}

// A valid function ends with OpFunctionEnd.
static bool is_past_block(const SpirvInstruction *instruction) {
    return instruction->opcode == SpvOpLabel || instruction->opcode == SpvOpFunctionEnd;
}

static bool is_loop_head(const Shader *shader, const SpirvInstruction *label) {
    for (const SpirvInstruction *at = after(shader, label); !is_past_block(at);
         at = after(shader, at))
        if (at->opcode == SpvOpLoopMerge)
            return true;
    return false;
}

static Junction *junction_of(Shader *shader, const SpirvInstruction *label) {
    Junction *junction = g_hash_table_lookup(shader->frame->junctions, label);
    if (!junction) {
        UserOperation origin = shader->writer->origin;
        shader->writer->origin = operation_of_instruction(label);
        junction = junction_new(shader, label->name, is_loop_head(shader, label));
        shader->writer->origin = origin;
        g_hash_table_insert(shader->frame->junctions, (void *)label, junction);
    }
    return junction;
}

static Cell passed_as(Translation *own, const SpirvInstruction *receiver, uint32_t id) {
    Operand value = value_of_id(own->shader, id);
    if (value.pointer)
        writer_refuse(own->writer, "%s of a pointer", receiver->spelling);
    const ShaderType *type = type_of_id(own->shader, receiver->type);
    if (value.type->scalars != type->scalars)
        writer_fail(own->writer, "passes a value of the wrong type");
    return (Cell){receiver, type, value.scalars};
}

static const char *edge_to(Translation *own, uint32_t word) {
    Shader *shader = own->shader;
    const SpirvInstruction *label = definition_of(shader, word_at(own, word));
    Cells passed = {0};
    for (const SpirvInstruction *phi = after(shader, label); !is_past_block(phi);
         phi = after(shader, phi)) {
        if (phi->opcode != SpvOpPhi)
            continue;
        uint32_t at = 0;
        while (at + 1 < phi->count && phi->words[at + 1] != shader->frame->label->id)
            at += 2;
        if (at + 1 >= phi->count)
            writer_fail(own->writer, "leads to a phi that has no value for it");
        decorations_screen(shader, phi);
        LIST_PUSH(own->arena, passed, passed_as(own, phi, phi->words[at]));
    }
    return junction_reach(shader, junction_of(shader, label), passed);
}

static void end_block(Translation *own, const char *terminator) {
    spell_effect(own, "%s", terminator);
    own->writer->current = NULL;
}

static void branch(Translation *own) {
    end_block(own, arena_printf(own->arena, "br %s", edge_to(own, 0)));
}

// Two edges to one block must pass the same values.
static const char *edge_if(Translation *own, const char *condition, bool truth) {
    Shader *shader = own->shader;
    const Landmark *before = shader->landmarks;
    if (word_at(own, 1) != word_at(own, 2))
        landmark_pass(shader, (Landmark){condition, .truth = truth ? "true" : "false"});
    const char *edge = edge_to(own, truth ? 1 : 2);
    shader->landmarks = before;
    return edge;
}

static void conditional_branch(Translation *own) {
    const char *condition = scalar_in(own, settled_at(own, 0), 0),
               *taken = edge_if(own, condition, true);
    end_block(own, arena_printf(own->arena, "br i1 %s, %s, %s", condition, taken,
                                edge_if(own, condition, false)));
}

static void switch_branch(Translation *own) {
    Operand selector = settled_at(own, 0);
    const ShaderType *type = scalar_type_in(own, selector.type, 0);
    const char *otherwise = edge_to(own, 1), *cases = "";
    GHashTable *values = shader_table(own->shader, g_str_hash, g_str_equal);
    for (uint32_t i = 2, words = type->bits > 32 ? 2 : 1; i < word_count(own); i += words + 1) {
        uint64_t high = words > 1 ? word_at(own, i + 1) : 0;
        const char *value = literal_of_bits(own->arena, type, high << 32 | word_at(own, i));
        if (!g_hash_table_add(values, (void *)value))
            writer_fail(own->writer, "has the case %s twice", value);
        cases = arena_printf(own->arena, "%s %s %s, %s", cases, type->core, value,
                             edge_to(own, i + words));
    }
    end_block(own, *cases ? arena_printf(own->arena, "switch %s %s, %s [%s ]", type->core,
                                         selector.scalars[0], otherwise, cases)
                          : arena_printf(own->arena, "br %s", otherwise));
}

static void leave_function(Translation *own) {
    const Frame *frame = own->shader->frame;
    Cells passed = {0};
    if (word_count(own))
        LIST_PUSH(own->arena, passed, passed_as(own, frame->call, word_at(own, 0)));
    end_block(own,
              arena_printf(own->arena, "br %s", junction_reach(own->shader, frame->exit, passed)));
}

static void unreachable(Translation *own) {
    end_block(own, "unreachable");
}

void flow_leave(Translation *own, uint32_t discarded) {
    if (own->shader->entry->words[0] == SpvExecutionModelFragment)
        spell_effect(
            own, "store i32 %u, ptr %s, align 4", discarded,
            outlet_declare(own->shader, (Outlet){"is discarded", .label = "discarded"}, false, 1));
    end_block(own, "ret void");
}

// Nothing that a helper invocation does afterwards shows in its own view.
static void discard(Translation *own) {
    flow_leave(own, own->syntax->opcode == SpvOpDemoteToHelperInvocation ? BY_DEMOTION : BY_KILL);
}

typedef struct {
    const SpirvInstruction *label, *terminator;
    uint32_t word; // the next that may be a successor
} Visit;

static Visit visit_of(const Shader *shader, const SpirvInstruction *label) {
    Visit visit = {label, label, 0};
    for (const SpirvInstruction *at = after(shader, label); !is_past_block(at);
         at = after(shader, at))
        visit.terminator =
            at->opcode == SpvOpLine || at->opcode == SpvOpNoLine ? visit.terminator : at;
    visit.word = visit.terminator->count;
    return visit;
}

// In reverse, each block comes after all that lead to it, but for the ways back in loops.
static SpirvInstructions blocks_in_postorder(Shader *shader, const SpirvInstruction *entry) {
    SpirvInstructions order = {0};
    GHashTable *seen = shader_table(shader, NULL, NULL);
    LIST(Visit) path = {0};
    LIST_PUSH(shader->arena, path, visit_of(shader, entry));
    g_hash_table_add(seen, (void *)entry);
    while (path.count) {
        Visit *visit = &path.items[path.count - 1];
        if (!visit->word) {
            LIST_PUSH(shader->arena, order, path.items[--path.count].label);
        } else if (visit->terminator->is_id[--visit->word]) {
            const SpirvInstruction *next =
                definition_of(shader, visit->terminator->words[visit->word]);
            if (next->opcode == SpvOpLabel && g_hash_table_add(seen, (void *)next))
                LIST_PUSH(shader->arena, path, visit_of(shader, next));
        }
    }
    return order;
}

static void translate_block(Shader *shader, const SpirvInstruction *label, bool is_first) {
    Cells phis = {0};
    if (!is_first && !junction_enter(shader, junction_of(shader, label), &phis))
        return;
    shader->frame->label = label;
    for (uint32_t i = 0; i < phis.count; i++)
        bind_id(shader, phis.items[i].syntax->id,
                (Operand){phis.items[i].type, phis.items[i].scalars, NULL});
    for (const SpirvInstruction *at = after(shader, label);
         shader->writer->current && !is_past_block(at); at = after(shader, at))
        if (at->opcode != SpvOpPhi)
            instruction_translate(shader, at);
}

void function_inline(Translation *own, const SpirvInstruction *function, const Operand *arguments,
                     uint32_t count) {
    Shader *shader = own->shader;
    Frame *caller = shader->frame;
    Frame frame = {
        shader_table(shader, NULL, NULL), shader_table(shader, NULL, NULL),
        junction_new(shader, arena_printf(own->arena, "after %s", function->name), false),
        own->syntax, NULL};
    shader->frame = arena_copy(own->arena, &frame, sizeof frame);
    decorations_screen(shader, function);
    const SpirvInstruction *at = function;
    for (uint32_t i = 0; !is_past_block(at); at = after(shader, at)) {
        decorations_screen(shader, at);
        if (at->opcode == SpvOpFunctionParameter && i < count)
            bind_id(shader, at->id, arguments[i++]);
    }
    if (at->opcode != SpvOpLabel)
        writer_refuse(own->writer, "a call of a function without a body");
    SpirvInstructions order = blocks_in_postorder(shader, at);
    for (uint32_t i = order.count; i-- > 0;)
        translate_block(shader, order.items[i], i + 1 == order.count);
    shader->frame = caller;
    Cells result = {0};
    if (junction_enter(shader, frame.exit, &result) && result.count)
        own->scalars = result.items->scalars;
}

static void call(Translation *own) {
    uint32_t count = word_count(own) - 1;
    Operand *arguments = ARENA_ARRAY(own->arena, Operand, count);
    for (uint32_t i = 0; i < count; i++)
        arguments[i] = value_of_id(own->shader, word_at(own, i + 1));
    function_inline(own, definition_of(own->shader, word_at(own, 0)), arguments, count);
}

// The structure of control flow is for the validator.
static void nothing(Translation *own) {
    (void)own;
}

const InstructionRow FLOW_ROWS[] = {{SpvOpBranch, branch, NULL},
                                    {SpvOpBranchConditional, conditional_branch, NULL},
                                    {SpvOpSwitch, switch_branch, NULL},
                                    {SpvOpReturn, leave_function, NULL},
                                    {SpvOpReturnValue, leave_function, NULL},
                                    {SpvOpUnreachable, unreachable, NULL},
                                    {SpvOpKill, discard, NULL},
                                    {SpvOpTerminateInvocation, discard, NULL},
                                    {SpvOpDemoteToHelperInvocation, discard, NULL},
                                    {SpvOpFunctionCall, call, NULL},
                                    {SpvOpLoopMerge, nothing, NULL},
                                    {SpvOpSelectionMerge, nothing, NULL},
                                    {SpvOpLine, nothing, NULL},
                                    {SpvOpNoLine, nothing, NULL},
                                    {SpvOpNop, nothing, NULL},
                                    {0}};
