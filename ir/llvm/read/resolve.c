// What can be settled only when the whole text is read.
#include "ir/llvm/read/parser.h"

static void declare_from_call(Parser *p, Global *global, const Instruction *call) {
    const Type *type = call->subject_type;
    Function *function = (Function *)global;
    global->kind = GLOBAL_FUNCTION;
    global->implicit = true;
    global->function = function;
    global->value_type = type;
    global->position = call->position;
    function->module = p->module;
    function->parameter_count = (uint32_t)type->count;
    function->parameters = ARENA_ARRAY(p->arena, const Value *, type->count);
    function->attributes.parameters = ARENA_ARRAY(p->arena, AttributeSet, type->count);
    open_scope(p, function);
    for (uint32_t i = 0; i < type->count; i++)
        function->parameters[i] = define_parameter(p, NULL, type->fields[i], call->position);
    close_scope(p);
    define_global(p, global, call->call->callee->type->address_space);
}

// An overloaded intrinsic may be called without its suffix, so one name may need a declaration for
// each type that it is called with.
static void declare_callees(Parser *p) {
    LIST(Global *) overloads = {0};
    for (uint32_t i = 0; i < p->early_calls.count; i++) {
        const Instruction *call = p->early_calls.items[i];
        Global *global = (Global *)call->call->callee->global;
        if (!global->value_type)
            declare_from_call(p, global, call);
        if (!global->implicit || global->value_type == call->subject_type)
            continue;
        Global *overload = NULL;
        for (uint32_t j = 0; j < overloads.count && !overload; j++)
            if (overloads.items[j]->address.name == global->address.name &&
                overloads.items[j]->value_type == call->subject_type)
                overload = overloads.items[j];
        if (!overload) {
            overload = make_global(p, global->address.name);
            declare_from_call(p, overload, call);
            LIST_PUSH(p->scratch, overloads, overload);
        }
        ((Call *)call->call)->callee = &overload->address;
    }
}

static void declare_as_variable(Parser *p, Global *global, Position position) {
    global->value_type = make_integer_type(p, 8);
    global->position = position;
    define_global(p, global, global->address.type->address_space);
}

static void check_forward_uses(Parser *p) {
    for (uint32_t i = 0; i < p->module_uses.count; i++) {
        ForwardUse use = p->module_uses.items[i];
        const Binding *binding = use.symbol->binding;
        // In Alive2's output, only an instruction that was given up as unknown leaves such a use.
        if (use.kind == TOKEN_GLOBAL && !binding->global->value_type && p->from_alive2)
            declare_as_variable(p, binding->global, use.position);
        if (use.kind == TOKEN_GLOBAL && !binding->global->value_type)
            parser_fail(p, use.position, "@%s is never declared", use.symbol->text);
        if (use.kind == TOKEN_LOCAL && !binding->type_defined)
            parser_fail(p, use.position, "the type %%%s is never defined", use.symbol->text);
    }
}

static void resolve_block_addresses(Parser *p) {
    for (uint32_t i = 0; i < p->block_addresses.count; i++) {
        BlockAddress address = p->block_addresses.items[i];
        const Global *global = address.value->parts.items[0]->global;
        for (uint32_t j = 0; global->function && j < global->function->blocks.count; j++)
            if (global->function->blocks.items[j]->name == address.label->text)
                address.value->block = global->function->blocks.items[j];
        if (!address.value->block)
            parser_fail(p, address.position, "@%s has no block %%%s", global->address.name,
                        address.label->text);
    }
}

// `align` stands among a function's attributes, and is a property of its address.
static void move_alignment(Parser *p, Function *function) {
    const AttributeSet all = function->attributes.function;
    const Attribute *align = attribute_find(&all, ATTR_ALIGN);
    if (!align)
        return;
    function->global.align = align->number;
    function->attributes.function = (AttributeSet){0};
    for (uint32_t i = 0; i < all.count; i++)
        if (all.items[i] != align)
            LIST_PUSH(p->arena, function->attributes.function, all.items[i]);
}

static void lay_out_types(Parser *p) {
    const Type *refused = type_table_finish(p->types, &p->module->layout);
    if (!refused)
        return;
    Position position = {1, 1};
    for (uint32_t i = 0; i < p->module_uses.count; i++) {
        ForwardUse use = p->module_uses.items[i];
        if (use.kind == TOKEN_LOCAL && use.symbol->binding->named_type == refused)
            position = use.position;
    }
    parser_fail(p, position, "%.80s holds itself, or is beyond the limit of %d levels or %d parts",
                parser_type_text(p, refused), LIMIT_NESTING, LIMIT_TYPE_PARTS);
}

void resolve_module(Parser *p) {
    declare_callees(p);
    check_forward_uses(p);
    check_node_uses(p);
    resolve_block_addresses(p);
    expand_attribute_groups(p);
    for (uint32_t i = 0; i < p->module->globals.count; i++)
        if (p->module->globals.items[i]->function)
            move_alignment(p, (Function *)p->module->globals.items[i]->function);
    lay_out_types(p);
}
