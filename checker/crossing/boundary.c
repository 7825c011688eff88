#include "checker/crossing/boundary.h"

#include "checker/crossing/promises.h"
#include "semantics/calls/effects.h"

// The identity, as a place for attributes.
static Instruction *add_passage(Draft *draft, const Value *value, const char *name) {
    Instruction *call =
        draft_add_intrinsic(draft, "llvm.ssa.copy", value->type, (const Value *[]){value, NULL});
    call->result.name = name;
    return call;
}

static void mark_lifetime(Draft *draft, const char *marker, const Instruction *local) {
    draft_add_intrinsic(draft, marker, NULL, (const Value *[]){&local->result, NULL});
}

static void add_local(Boundary *boundary, Instruction *local, bool starts) {
    LIST_PUSH(boundary->draft->arena, boundary->draft->opening, local);
    LIST_PUSH(boundary->draft->arena, boundary->locals, local);
    if (starts)
        mark_lifetime(boundary->draft, "llvm.lifetime.start", local);
}

static const Value *pass_by_value(Boundary *boundary, const AttributeSet *set, const Value *pointer,
                                  const char *name) {
    Draft *draft = boundary->draft;
    const DataLayout *layout = &draft->function->module->layout;
    const Attribute *align = attribute_find(set, ATTR_ALIGN);
    Instruction *copy = draft_new(draft, OP_ALLOCA, pointer->type, name);
    copy->subject_type = attribute_find(set, ATTR_BYVAL)->type;
    copy->align = align ? align->number : layout_align(layout, copy->subject_type);
    add_local(boundary, copy, true);
    const Value *size = draft_integer(draft, 64, layout_store_size(layout, copy->subject_type));
    draft_add_intrinsic(
        draft, "llvm.memcpy", NULL,
        (const Value *[]){&copy->result, pointer, size, draft_integer(draft, 1, 0), NULL});
    boundary->has_copies = true;
    return &copy->result;
}

// LangRef: `mustprogress` does not hold for what a function calls.
static void merge_headers(const Boundary *boundary) {
    Function *caller = boundary->draft->function;
    AttributeSet *set = &caller->attributes.function;
    if (!caller->personality)
        caller->personality = boundary->callee->personality;
    if (attribute_find(&boundary->attributes.function, ATTR_MUSTPROGRESS) ||
        attribute_find(&boundary->attributes.function, ATTR_WILLRETURN))
        return;
    for (uint32_t i = set->count; i-- > 0;)
        if (set->items[i]->kind == ATTR_MUSTPROGRESS)
            set->items[i] = set->items[--set->count];
}

Boundary boundary_enter(Draft *draft, const Instruction *site, const Value **arguments,
                        const Value **values) {
    Arena *arena = draft->arena;
    const Function *callee = defined_callee(site);
    const char *name = callee->global.address.name;
    Boundary boundary = {
        draft,
        site,
        callee,
        attributes_in_force(arena, site, callee),
        .exit = draft_new_block(draft, arena_printf(arena, "%s.exit", name)),
        draft_new(draft, OP_PHI, site->result.type, arena_printf(arena, "%s.result", name))};
    merge_headers(&boundary);
    for (uint32_t i = 0; i < callee->parameter_count; i++) {
        const AttributeSet *set = &boundary.attributes.parameters[i];
        const Value *parameter = callee->parameters[i], *value = arguments[i];
        const char *own_name = arena_printf(arena, "%s.i", parameter->name);
        AttributeSet conditions = promises_about_value(arena, set);
        if (conditions.count) {
            Instruction *passage = add_passage(draft, value, own_name);
            draft_attributes(passage)->parameters[0] = conditions;
            value = &passage->result;
        }
        values[parameter->slot] = attribute_find(set, ATTR_BYVAL)
                                      ? pass_by_value(&boundary, set, value, own_name)
                                      : value;
    }
    return boundary;
}

static bool starts_lifetime(const Instruction *instruction, const Instruction *local) {
    return instruction->call && instruction->call->callee->kind == VALUE_GLOBAL &&
           g_str_has_prefix(instruction->call->callee->name, "llvm.lifetime.start") &&
           instruction->operand_count > 0 &&
           base_of_pointer(instruction->operands[instruction->operand_count - 1]) == &local->result;
}

void boundary_add_local(Boundary *boundary, Instruction *copy, const Instruction *original) {
    InstructionList body = instructions_of(boundary->draft->arena, boundary->callee);
    bool has_start = false;
    for (uint32_t i = 0; i < body.count; i++)
        has_start |= starts_lifetime(body.items[i], original);
    add_local(boundary, copy, !has_start);
}

bool boundary_adapt_call(const Boundary *boundary, Instruction *copy) {
    Arena *arena = boundary->draft->arena;
    // `tail` speaks of the stack of the function that it stands in.
    if (!(boundary->site->flags & FLAG_TAIL) || boundary->has_copies)
        copy->flags &= ~FLAG_TAIL;
    const Function *callee = called_function(copy);
    Attributes attributes = attributes_in_force(arena, copy, callee);
    if (copy->opcode != OP_CALL || attribute_find(&attributes.function, ATTR_NOUNWIND) ||
        (callee && g_str_has_prefix(callee->global.address.name, "llvm.")))
        return false;
    const Attribute *promise = attribute_find(&boundary->attributes.function, ATTR_NOUNWIND);
    if (promise)
        attribute_add(arena, &draft_attributes(copy)->function, promise);
    return !promise && boundary->site->opcode == OP_INVOKE;
}

void boundary_return(Boundary *boundary, const Value *value) {
    if (value)
        draft_add_source(boundary->draft, boundary->result, value, boundary->draft->block);
    draft_add_branch(boundary->draft, boundary->exit);
}

static bool is_about_result(const char *attachment) {
    static const char *const NAMES[] = {
        "range", "nonnull", "noundef", "align", "dereferenceable", "dereferenceable_or_null",
        "dbg",   NULL};
    return g_strv_contains(NAMES, attachment);
}

void boundary_leave(Boundary *boundary, Instruction *call) {
    Draft *draft = boundary->draft;
    bool has_result = call->result.type->kind != TYPE_VOID;
    draft_enter(draft, boundary->exit);
    if (has_result)
        draft_add(draft, boundary->result);
    for (uint32_t i = 0; i < boundary->locals.count; i++)
        mark_lifetime(draft, "llvm.lifetime.end", boundary->locals.items[i]);
    if (!has_result)
        return;
    Instruction *passage = add_passage(draft, &boundary->result->result, call->result.name);
    draft_attributes(passage)->result =
        promises_about_value(draft->arena, &boundary->attributes.result);
    for (uint32_t i = 0; i < call->attachments.count; i++)
        if (is_about_result(call->attachments.items[i].name))
            LIST_PUSH(draft->arena, passage->attachments, call->attachments.items[i]);
    // The caller's instructions refer to `call` already.
    passage->text = call->text;
    passage->text_length = call->text_length;
    *call = *passage;
    call->result.instruction = call;
    draft->block->instructions.items[draft->block->instructions.count - 1] = call;
}
