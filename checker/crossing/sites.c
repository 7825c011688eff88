#include "checker/crossing/sites.h"

#include "ir/compare.h"
#include "ir/verify.h"
#include "semantics/calls/effects.h"
#include "semantics/values/floats.h"

#include <string.h>

// They speak of the frame that they stand in.
static bool is_bound_to_frame(const char *callee) {
    return g_str_has_prefix(callee, "llvm.") &&
           g_regex_match_simple(
               "^llvm\\.(va_start|(addressof)?returnaddress|frameaddress|sponentry|local|"
               "gc|coro|eh\\.(?!typeid)|icall|stackprotector|call\\.prealloc|"
               "experimental\\.(deoptimize|guard|gc|stackmap|patchpoint|convergence))",
               callee, G_REGEX_RAW, 0);
}

static bool names_label(const Instruction *instruction) {
    for (uint32_t i = 0; i < instruction->operand_count; i++)
        if (instruction->operands[i]->kind == VALUE_OTHER)
            return true;
    return instruction->opcode == OP_CALLBR || instruction->opcode == OP_INDIRECTBR;
}

static bool can_move(const Instruction *instruction, const Instruction *site) {
    Opcode opcode = instruction->opcode;
    const Function *callee = instruction->call ? called_function(instruction) : NULL;
    if (opcode == OP_ALLOCA)
        return instruction->parent->index == 0 &&
               (!instruction->operand_count || instruction->operands[0]->kind == VALUE_BITS);
    if (opcode == OP_LANDINGPAD || opcode == OP_RESUME)
        return site->opcode == OP_CALL;
    return opcode != OP_UNKNOWN && !instruction->unknown && opcode != OP_CATCHSWITCH &&
           opcode != OP_CLEANUPPAD && !(instruction->flags & FLAG_MUSTTAIL) &&
           !names_label(instruction) && !(callee && is_bound_to_frame(callee->global.address.name));
}

static bool has_alike(const AttributeSet *set, const Attribute *wanted) {
    const Attribute *found = wanted->kind == ATTR_STRING ? attribute_find_string(set, wanted->key)
                                                         : attribute_find(set, wanted->kind);
    return found && strcmp(found->spelling, wanted->spelling) == 0;
}

static bool has_key(const Attribute *attribute, const char *prefix) {
    return attribute->kind == ATTR_STRING && g_str_has_prefix(attribute->key, prefix);
}

// Attributes that change what the instructions of a body mean.
static bool settings_agree(const AttributeSet *set, const AttributeSet *other) {
    for (uint32_t i = 0; i < set->count; i++) {
        const Attribute *own = set->items[i];
        bool is_setting = own->kind == ATTR_NULL_POINTER_IS_VALID || own->kind == ATTR_STRICTFP ||
                          own->kind == ATTR_VSCALE_RANGE || has_key(own, "denormal-fp-math") ||
                          has_key(own, "no-builtin") ||
                          (own->kind == ATTR_STRING && floats_attribute_relaxes(own));
        if (is_setting && !has_alike(other, own))
            return false;
    }
    return true;
}

static bool is_ordinary(const DataLayout *layout, const AttributeSet *set) {
    static const AttributeKind KINDS[] = {ATTR_UNKNOWN,          ATTR_INALLOCA, ATTR_PREALLOCATED,
                                          ATTR_SWIFTERROR,       ATTR_NAKED,    ATTR_RETURNS_TWICE,
                                          ATTR_PRESPLITCOROUTINE};
    for (size_t i = 0; i < G_N_ELEMENTS(KINDS); i++)
        if (attribute_find(set, KINDS[i]))
            return false;
    const Attribute *by_value = attribute_find(set, ATTR_BYVAL);
    return !by_value || (by_value->type && layout_has_size(layout, by_value->type));
}

static bool headers_fit(Arena *arena, const Function *caller, const Instruction *site,
                        const Function *callee) {
    const DataLayout *layout = &caller->module->layout;
    const Type *type = callee->global.value_type;
    if (!type_same_shape(site->subject_type, type) || type->variadic || callee->prologue ||
        g_strcmp0(site->call->convention, callee->convention) ||
        g_strcmp0(caller->collector, callee->collector) ||
        (caller->personality && callee->personality &&
         !compare_constants_equal(caller->personality, callee->personality)))
        return false;
    Attributes all = attributes_in_force(arena, site, callee);
    for (uint32_t i = 0; i < callee->parameter_count; i++)
        if (!is_ordinary(layout, &all.parameters[i]) ||
            !attribute_find(&all.parameters[i], ATTR_BYVAL) !=
                !attribute_find(&callee->attributes.parameters[i], ATTR_BYVAL))
            return false;
    return is_ordinary(layout, &all.function) && is_ordinary(layout, &all.result) &&
           settings_agree(&caller->attributes.function, &callee->attributes.function) &&
           settings_agree(&callee->attributes.function, &caller->attributes.function);
}

bool site_can_be_inlined(Arena *arena, const Function *caller, const Instruction *site) {
    const Function *callee = defined_callee(site);
    Diagnostic fault = {0};
    bool fits = callee && !is_interposable(callee) && !body_is_left_out(callee) &&
                site->opcode != OP_CALLBR && !(site->flags & FLAG_MUSTTAIL) && !site->unknown &&
                !site->call->bundles.count && verify_function(callee, &fault) &&
                headers_fit(arena, caller, site, callee);
    diagnostic_clear(&fault);
    InstructionList body = fits ? instructions_of(arena, callee) : (InstructionList){0};
    for (uint32_t i = 0; fits && i < body.count; i++)
        fits = can_move(body.items[i], site);
    return fits;
}

static InstructionList calls_of(Arena *arena, InstructionList body, const char *name) {
    InstructionList calls = {0};
    for (uint32_t i = 0; i < body.count; i++)
        if (body.items[i]->call && body.items[i]->call->callee->kind == VALUE_GLOBAL &&
            strcmp(body.items[i]->call->callee->name, name) == 0)
            LIST_PUSH(arena, calls, body.items[i]);
    return calls;
}

// Passes number unnamed values anew.
static bool have_same_name(const char *a, const char *b) {
    return a && b && !g_ascii_isdigit(*a) && strcmp(a, b) == 0;
}

static uint32_t likeness(const Instruction *a, const Instruction *b) {
    uint32_t score = 1 + 4 * have_same_name(a->result.name, b->result.name) +
                     have_same_name(a->parent->name, b->parent->name);
    for (uint32_t i = 0; i < MIN(a->operand_count, b->operand_count); i++) {
        const Value *x = a->operands[i], *y = b->operands[i];
        score += x->kind == y->kind;
        score += !value_is_local(x)          ? compare_constants_equal(x, y)
                 : x->kind == VALUE_ARGUMENT ? y->kind == VALUE_ARGUMENT && x->slot == y->slot
                                             : have_same_name(x->name, y->name);
    }
    return score;
}

// Aligns the two rows of calls of one function, and adds those of the first that are left over.
static void add_unmatched(Arena *arena, InstructionList before, InstructionList after,
                          InstructionList *lost) {
    size_t width = after.count + 1;
    uint32_t *best = ARENA_ARRAY(arena, uint32_t, (before.count + 1) * width);
    for (uint32_t i = 1; i <= before.count; i++)
        for (uint32_t j = 1; j <= MIN(i, after.count); j++)
            best[i * width + j] = MAX(best[(i - 1) * width + j],
                                      best[(i - 1) * width + j - 1] +
                                          likeness(before.items[i - 1], after.items[j - 1]));
    for (uint32_t i = before.count, j = after.count; i > j; i--) {
        if (best[i * width + j] == best[(i - 1) * width + j])
            LIST_PUSH(arena, *lost, before.items[i - 1]);
        else
            j--;
    }
}

InstructionList sites_lost(Arena *arena, const Function *source, const Function *target) {
    InstructionList before = instructions_of(arena, source), after = instructions_of(arena, target);
    InstructionList lost = {0};
    FunctionList seen = {0};
    for (uint32_t i = 0; i < before.count; i++) {
        const Function *callee = defined_callee(before.items[i]);
        if (!callee || functions_include(seen, callee))
            continue;
        LIST_PUSH(arena, seen, callee);
        const char *name = callee->global.address.name;
        add_unmatched(arena, calls_of(arena, before, name), calls_of(arena, after, name), &lost);
    }
    return lost;
}
