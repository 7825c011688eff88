// Functions, globals and modules. Attributes are printed in place, so a function stands alone.
#include "ir/llvm/print/parts.h"

#include <inttypes.h>
#include <string.h>

static void print_texts(GString *out, const char *before, const TextList *texts,
                        const char *after) {
    for (uint32_t i = 0; i < texts->count; i++)
        g_string_append_printf(out, "%s%s%s", before, texts->items[i], after);
}

static void print_linkage(GString *out, const Global *global) {
    if (global->linkage != LINKAGE_EXTERNAL ||
        (global->kind == GLOBAL_VARIABLE && !global->initializer))
        print_word(out, linkage_spelling(global->linkage));
    print_word(out, global->dso_local ? "dso_local" : NULL);
    print_texts(out, " ", &global->qualifiers, "");
}

static void print_significance(GString *out, const Global *global) {
    if (global->significance != ADDRESS_NAMED)
        print_word(out,
                   global->significance == ADDRESS_UNNAMED ? "unnamed_addr" : "local_unnamed_addr");
}

static void print_clause(GString *out, const char *before, const Value *value) {
    if (value) {
        g_string_append(out, before);
        print_typed_value(out, value);
    }
}

static void print_parameters(GString *out, const Function *function) {
    g_string_append_c(out, '(');
    for (uint32_t i = 0; i < function->parameter_count; i++) {
        g_string_append(out, i ? ", " : "");
        llvm_print_type(out, function->parameters[i]->type);
        print_attributes(out, &function->attributes.parameters[i]);
        if (function->blocks.count)
            print_name(out, " %", function->parameters[i]->name);
    }
    if (function->global.value_type->variadic)
        g_string_append(out, function->parameter_count ? ", ..." : "...");
    g_string_append_c(out, ')');
}

static void print_header(GString *out, const Function *function) {
    const Global *global = &function->global;
    print_linkage(out, global);
    print_word(out, function->convention);
    print_attributes(out, &function->attributes.result);
    g_string_append_c(out, ' ');
    llvm_print_type(out, global->value_type->element);
    print_name(out, " @", global->address.name);
    print_parameters(out, function);
    print_significance(out, global);
    if (global->address.type->address_space || function->module->layout.program_address_space)
        g_string_append_printf(out, " addrspace(%u)", global->address.type->address_space);
    print_attributes(out, &function->attributes.function);
    print_texts(out, " ", &global->properties, "");
    if (global->align)
        g_string_append_printf(out, " align %" PRIu64, global->align);
    if (function->collector) {
        g_string_append(out, " gc ");
        print_string(out, function->collector, strlen(function->collector));
    }
    print_clause(out, " prefix ", function->prefix);
    print_clause(out, " prologue ", function->prologue);
    print_clause(out, " personality ", function->personality);
}

static void print_block(GString *out, const Block *block) {
    print_name(out, block->index ? "\n" : "", block->name);
    g_string_append(out, ":\n");
    for (uint32_t i = 0; i < block->instructions.count; i++) {
        const Instruction *instruction = block->instructions.items[i];
        for (uint32_t j = 0; j < instruction->debug_records.count; j++) {
            g_string_append(out, "    ");
            print_debug_record(out, instruction->debug_records.items[j]);
            g_string_append_c(out, '\n');
        }
        g_string_append(out, "  ");
        llvm_print_instruction(out, instruction);
        g_string_append_c(out, '\n');
    }
}

void llvm_print_function(GString *out, const Function *function) {
    if (function->blocks.count == 0) {
        g_string_append(out, "declare");
        print_attachments(out, " ", &function->global.attachments);
        print_header(out, function);
        g_string_append_c(out, '\n');
        return;
    }
    g_string_append(out, "define");
    print_header(out, function);
    print_attachments(out, " ", &function->global.attachments);
    g_string_append(out, " {\n");
    for (uint32_t i = 0; i < function->blocks.count; i++)
        print_block(out, function->blocks.items[i]);
    print_texts(out, "  ", &function->use_list_orders, "\n");
    g_string_append(out, "}\n");
}

static void print_variable(GString *out, const Global *global) {
    if (global->address.type->address_space)
        g_string_append_printf(out, " addrspace(%u)", global->address.type->address_space);
    print_word(out, global->externally_initialized ? "externally_initialized" : NULL);
    g_string_append(out, global->constant ? " constant " : " global ");
    llvm_print_type(out, global->value_type);
    if (global->initializer) {
        g_string_append_c(out, ' ');
        llvm_print_value(out, global->initializer);
    }
}

static void print_alias(GString *out, const Global *global) {
    g_string_append(out, global->kind == GLOBAL_ALIAS ? " alias " : " ifunc ");
    llvm_print_type(out, global->value_type);
    g_string_append(out, ", ");
    if (global->initializer->kind == VALUE_EXPRESSION)
        llvm_print_value(out, global->initializer);
    else
        print_typed_value(out, global->initializer);
}

static void print_global(GString *out, const Global *global) {
    print_name(out, "@", global->address.name);
    g_string_append(out, " =");
    print_linkage(out, global);
    print_significance(out, global);
    if (global->kind == GLOBAL_VARIABLE)
        print_variable(out, global);
    else
        print_alias(out, global);
    print_texts(out, ", ", &global->properties, "");
    if (global->align)
        g_string_append_printf(out, ", align %" PRIu64, global->align);
    print_attachments(out, ", ", &global->attachments);
    print_attributes(out, &global->attributes);
    g_string_append_c(out, '\n');
}

void llvm_print_global(GString *out, const Global *global) {
    if (global->function)
        llvm_print_function(out, global->function);
    else
        print_global(out, global);
}

static void print_setting(GString *out, const char *name, const char *text) {
    if (text && *text) {
        g_string_append_printf(out, "%s = ", name);
        print_string(out, text, strlen(text));
        g_string_append_c(out, '\n');
    }
}

static void print_module_metadata(GString *out, const Module *module) {
    for (uint32_t i = 0; i < module->named_metadata.count; i++) {
        const NamedMetadata *named = &module->named_metadata.items[i];
        g_string_append_printf(out, "!%s = ", named->name);
        print_node_body(out, &(Metadata){.kind = METADATA_TUPLE,
                                         .count = named->nodes.count,
                                         .operands = named->nodes.items});
        g_string_append_c(out, '\n');
    }
    for (uint32_t i = 0; i < module->numbered_metadata.count; i++) {
        const Metadata *node = module->numbered_metadata.items[i];
        g_string_append_printf(out, "!%u = %s", node->number, node->distinct ? "distinct " : "");
        print_node_body(out, node);
        g_string_append_c(out, '\n');
    }
}

void llvm_print_module(GString *out, const Module *module) {
    print_setting(out, "source_filename", module->source_filename);
    print_setting(out, "target datalayout", module->layout.text);
    print_setting(out, "target triple", module->triple);
    print_texts(out, "", &module->preamble, "\n");
    for (uint32_t i = 0; i < module->named_types.count; i++) {
        print_name(out, "%", module->named_types.items[i]->name);
        g_string_append(out, " = type ");
        print_struct_body(out, module->named_types.items[i]);
        g_string_append_c(out, '\n');
    }
    uint32_t next_pair = 0;
    for (uint32_t i = 0; i < module->globals.count; i++) {
        const Global *global = module->globals.items[i];
        if (!global->function) {
            print_global(out, global);
        } else if (!global->implicit || !g_str_has_prefix(global->address.name, "llvm.")) {
            bool joined = next_pair < module->arrow_pairs.count &&
                          module->arrow_pairs.items[next_pair].target == global->function;
            next_pair += joined;
            g_string_append(out, joined ? "=>\n" : "\n");
            llvm_print_function(out, global->function);
        }
    }
    if (module->keeps_unread_text)
        print_texts(out, "", &module->attribute_groups, "\n");
    print_module_metadata(out, module);
    print_texts(out, "", &module->postamble, "\n");
}
