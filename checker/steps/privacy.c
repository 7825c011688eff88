#include "checker/steps/privacy.h"

#include "checker/pairs/contents.h"

static void add_variables(GPtrArray *variables, const Value *value) {
    const Global *global = value->kind == VALUE_GLOBAL ? value->global : NULL;
    if (global && global->kind == GLOBAL_VARIABLE && !global->constant && global_is_local(global) &&
        !g_ptr_array_find(variables, global, NULL))
        g_ptr_array_add(variables, (void *)global);
    for (uint32_t i = 0; value->kind == VALUE_EXPRESSION && i < value->instruction->operand_count;
         i++)
        add_variables(variables, value->instruction->operands[i]);
    for (uint64_t i = 0; value->kind == VALUE_AGGREGATE && i < value->type->count; i++)
        add_variables(variables, value->members[i]);
}

// Stops at the first instruction for which `test` is true.
static bool any_instruction(const Function *function, bool (*test)(const Instruction *, void *),
                            void *data) {
    for (uint32_t i = 0; i < function->blocks.count; i++)
        for (uint32_t j = 0; j < function->blocks.items[i]->instructions.count; j++)
            if (test(function->blocks.items[i]->instructions.items[j], data))
                return true;
    return false;
}

static bool add_named(const Instruction *instruction, void *variables) {
    for (uint32_t i = 0; i < instruction->operand_count; i++)
        add_variables(variables, instruction->operands[i]);
    return false;
}

GPtrArray *privacy_variables_of(const Function *function) {
    GPtrArray *variables = g_ptr_array_new();
    any_instruction(function, add_named, variables);
    return variables;
}

static bool add_given(const Instruction *instruction, void *variables) {
    if ((instruction->opcode == OP_STORE || instruction->opcode == OP_RET) &&
        instruction->operand_count > 0)
        add_variables(variables, instruction->operands[0]);
    return false;
}

bool privacy_is_given_away(const Module *module, const Global *variable) {
    g_autoptr(GPtrArray) given = g_ptr_array_new();
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Global *global = module->globals.items[i];
        if (global->function)
            any_instruction(global->function, add_given, given);
        else if (global->initializer)
            add_variables(given, global->initializer);
    }
    return g_ptr_array_find(given, variable, NULL);
}

static bool calls_leaf(const Instruction *instruction, void *unused G_GNUC_UNUSED) {
    const Value *callee = instruction->call ? instruction->call->callee : NULL;
    const Function *function =
        callee && callee->kind == VALUE_GLOBAL ? callee->global->function : NULL;
    return function && !g_str_has_prefix(callee->name, "llvm.") &&
           attribute_find(&function->attributes.function, ATTR_NOCALLBACK);
}

bool privacy_calls_leaf(const Function *function) {
    return any_instruction(function, calls_leaf, NULL);
}
