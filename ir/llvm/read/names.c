// Binds names to values and blocks (LangRef, "Identifiers"). A name that is used before its
// definition gets its final storage at once, so no use has to be patched.
#include "ir/llvm/read/parser.h"

#include <inttypes.h>
#include <stdio.h>

#define UNPLACED UINT32_MAX

static Symbol *in_scope(Parser *p, Symbol *name) {
    if (name->scope != p->scope) {
        name->scope = p->scope;
        name->value = NULL;
        name->block = NULL;
    }
    return name;
}

// Unnamed values and blocks count on from the last number. LLVM 18 and later allow gaps.
static Symbol *name_or_number(Parser *p, Symbol *name) {
    if (!name) {
        char digits[24];
        int length = snprintf(digits, sizeof digits, "%" PRIu64, p->next_number++);
        return in_scope(p, symbols_intern(&p->symbols, digits, (size_t)length));
    }
    uint64_t number = 0;
    const char *c = name->text;
    for (; g_ascii_isdigit(*c); c++)
        number = 10 * number + (uint64_t)(*c - '0');
    if (!*c && name->length > 0)
        p->next_number = MAX(p->next_number, number + 1);
    return in_scope(p, name);
}

static void fault_for_type(Parser *p, Position position, const char *name, const Type *defined,
                           const Type *used) {
    parser_fault(p, position, "%%%s has type %s, and is used as %s", name,
                 parser_type_text(p, defined), parser_type_text(p, used));
}

// local := '%' name
const Value *parse_local(Parser *p, const Type *type) {
    Symbol *name = in_scope(p, token(p)->symbol);
    if (!name->value) {
        Instruction *awaited = ARENA_NEW(p->arena, Instruction);
        awaited->opcode = OP_UNKNOWN;
        awaited->result = (Value){VALUE_INSTRUCTION, UNPLACED, type, name->text, {awaited}};
        name->value = &awaited->result;
        parser_note_use(p, &p->local_uses, TOKEN_LOCAL);
    } else if (name->value->type == p->undecided_type) {
        name->value->type = type;
    } else if (name->value->type != type && !type_agrees(name->value->type, type)) {
        fault_for_type(p, here(p), name->text, name->value->type, type);
    }
    advance(p);
    return name->value;
}

static Block *make_block(Parser *p, const Symbol *name) {
    Block *block = ARENA_NEW(p->arena, Block);
    block->name = name->text;
    block->index = UNPLACED;
    return block;
}

// block-name := local
const Block *parse_block_name(Parser *p) {
    if (!at(p, TOKEN_LOCAL))
        parser_fail_expecting(p, "a block's name");
    Symbol *name = in_scope(p, token(p)->symbol);
    if (!name->block) {
        name->block = make_block(p, name);
        parser_note_use(p, &p->local_uses, TOKEN_LABEL);
    }
    advance(p);
    return name->block;
}

// label := 'label' block-name
const Block *parse_label(Parser *p) {
    expect_word(p, "label");
    return parse_block_name(p);
}

void open_scope(Parser *p, Function *function) {
    p->function = function;
    p->scope++;
    p->next_number = 0;
    p->local_uses.count = 0;
}

void close_scope(Parser *p) {
    for (uint32_t i = 0; i < p->local_uses.count; i++) {
        ForwardUse use = p->local_uses.items[i];
        if (use.kind == TOKEN_LABEL && use.symbol->block->index == UNPLACED)
            parser_fault(p, use.position, "there is no block %%%s", use.symbol->text);
        if (use.kind == TOKEN_LOCAL && use.symbol->value->slot == UNPLACED)
            parser_fault(p, use.position, "%%%s is never defined", use.symbol->text);
    }
    p->function = NULL;
}

const Value *define_parameter(Parser *p, Symbol *name, const Type *type, Position position) {
    name = name_or_number(p, name);
    if (name->value)
        parser_fail(p, position, "%%%s is defined twice", name->text);
    name->value = make_value(p, VALUE_ARGUMENT, type);
    name->value->name = name->text;
    name->value->slot = p->function->slot_count++;
    return name->value;
}

// The storage that earlier uses of the name point to, if there are any.
static Instruction *claim_name(Parser *p, Symbol *name, const Instruction *instruction) {
    if (!name->value)
        return NULL;
    if (name->value->slot != UNPLACED) {
        parser_fault(p, instruction->position, "%%%s is defined twice", name->text);
        return NULL;
    }
    const Type *type = instruction->result.type;
    if (type != p->undecided_type && !type_agrees(type, name->value->type))
        fault_for_type(p, instruction->position, name->text, type, name->value->type);
    return (Instruction *)name->value;
}

Instruction *define_instruction(Parser *p, Symbol *name, const Instruction *instruction) {
    const Type *type = instruction->result.type;
    Instruction *stored = NULL;
    if (type->kind == TYPE_VOID || (type == p->undecided_type && !name)) {
        if (name)
            parser_fault(p, instruction->position, "%%%s names an instruction that has no result",
                         name->text);
        name = NULL;
        type = p->void_type;
    } else {
        name = name_or_number(p, name);
        stored = claim_name(p, name, instruction);
        if (stored && type == p->undecided_type)
            type = stored->result.type;
    }
    if (!stored)
        stored = ARENA_NEW(p->arena, Instruction);
    *stored = *instruction;
    stored->result = (Value){
        VALUE_INSTRUCTION, p->function->slot_count++, type, name ? name->text : NULL, {stored}};
    if (name)
        name->value = &stored->result;
    return stored;
}

Block *define_block(Parser *p, Symbol *name, Position position) {
    name = name_or_number(p, name);
    if (name->block && name->block->index != UNPLACED) {
        parser_fault(p, position, "the block %%%s is defined twice", name->text);
        name->block = NULL;
    }
    if (!name->block)
        name->block = make_block(p, name);
    name->block->index = p->function->blocks.count;
    name->block->position = position;
    LIST_PUSH(p->arena, p->function->blocks, name->block);
    return name->block;
}

Global *make_global(Parser *p, const char *name) {
    Global *global = &ARENA_NEW(p->arena, Function)->global;
    global->address = (Value){.kind = VALUE_GLOBAL, .name = name, .global = global};
    global->index = UNPLACED;
    return global;
}

static void check_address_space(Parser *p, Position position, const Global *global,
                                uint32_t space) {
    if (global->address.type && global->address.type->address_space != space)
        parser_fail(p, position, "@%s is both in address space %u and in %u", global->address.name,
                    global->address.type->address_space, space);
}

const Value *use_global(Parser *p, Symbol *name, const Type *type, Position position) {
    Binding *binding = symbols_binding(&p->symbols, name);
    if (!binding->global) {
        binding->global = make_global(p, name->text);
        LIST_PUSH(p->scratch, p->module_uses, ((ForwardUse){TOKEN_GLOBAL, name, position}));
    }
    check_address_space(p, position, binding->global, type->address_space);
    if (!binding->global->address.type)
        binding->global->address.type = type;
    return &binding->global->address;
}

// global := '@' name
const Value *parse_global(Parser *p, const Type *type) {
    Position position = here(p);
    return use_global(p, expect_name(p, TOKEN_GLOBAL, "a global's name"), type, position);
}

Global *global_to_define(Parser *p, Symbol *name, Position position) {
    Binding *binding = symbols_binding(&p->symbols, name);
    if (binding->global_defined && !p->lexer.pasted)
        parser_fail(p, position, "@%s is defined twice", name->text);
    // The two sides of a pasted pair may share a name. Uses of it mean the first.
    Global *global = binding->global;
    if (!global || binding->global_defined)
        global = make_global(p, name->text);
    if (!binding->global)
        binding->global = global;
    binding->global_defined = true;
    return global;
}

void define_global(Parser *p, Global *global, uint32_t address_space) {
    check_address_space(p, global->position, global, address_space);
    global->address.type = make_pointer_type(p, global->value_type, address_space);
    module_add_global(p->module, global);
}
