#include "tests/prover/bytes/script.h"

static const char *const TYPES[] = {
    [CLASS_POINTER] = "ptr", [CLASS_BYTE] = "i8", [CLASS_WORD] = "i16", [CLASS_FLAG] = "i1"};

typedef struct {
    GString *out;
    Arena *arena;
    const char *values[REGISTER_COUNT], *block;
} Printer;

const char *script_prelude(void) {
    return "@g = external global [4 x i8], align 2\n"
           "@slot = external global ptr\n"
           "declare i8 @anything(ptr, i8)\n"
           "declare ptr @fetch()\n"
           "declare i8 @peek(ptr) memory(read)\n"
           "declare void @touch(ptr captures(none)) memory(argmem: readwrite)\n";
}

static const char *field_text(Printer *printer, const Action *action, unsigned index, char field) {
    switch (field) {
    case 't':
        return TYPES[register_class(action->result ? action->result : action->operands[1])];
    case 'n':
        return arena_printf(printer->arena, "%d", action->number);
    case 'i':
        return action->is_strict ? "inbounds " : "";
    case 'a':
        return action->is_strict ? "2" : "1";
    case 's':
        return action->is_strict ? "@slot" : "%cell";
    case 'u':
        return arena_printf(printer->arena, "%%u%u", index);
    default:
        return printer->values[action->operands[field - '0']];
    }
}

static void print_instructions(Printer *printer, const Action *action, unsigned index) {
    static const char *const TEXTS[] = {
#define X(enumerator, weight, signature, text) text,
        ACTIONS(X)
#undef X
    };
    g_auto(GStrv) lines = g_strsplit(TEXTS[action->kind], ";", -1);
    for (char **line = lines; *line; line++) {
        g_string_append(printer->out, "  ");
        if (action->result && !line[1])
            g_string_append_printf(printer->out, "%%r%u = ", index);
        for (const char *at = *line; *at; at++) {
            if (*at == '$')
                g_string_append(printer->out, field_text(printer, action, index, *++at));
            else
                g_string_append_c(printer->out, *at);
        }
        g_string_append_c(printer->out, '\n');
    }
}

static void print_action(Printer *printer, const Action *action, unsigned index) {
    GString *out = printer->out;
    if (action->guard)
        g_string_append_printf(out, "  br i1 %s, label %%then%u, label %%join%u\nthen%u:\n",
                               printer->values[action->guard], index, index, index);
    print_instructions(printer, action, index);
    if (action->guard) {
        g_string_append_printf(out, "  br label %%join%u\njoin%u:\n", index, index);
        if (action->result)
            g_string_append_printf(out, "  %%m%u = phi %s [ %%r%u, %%then%u ], [ %s, %%%s ]\n",
                                   index, TYPES[register_class(action->result)], index, index,
                                   printer->values[action->result], printer->block);
        printer->block = arena_printf(printer->arena, "join%u", index);
    }
    if (action->result)
        printer->values[action->result] =
            arena_printf(printer->arena, "%%%c%u", action->guard ? 'm' : 'r', index);
}

static bool uses_cell(const Script *script) {
    for (const Action *action = script->actions; action < script->actions + script->count; action++)
        if ((action->kind == ACTION_PUT_POINTER || action->kind == ACTION_GET_POINTER) &&
            !action->is_strict)
            return true;
    return false;
}

void script_print(const Script *script, const char *name, GString *out) {
    Printer printer = {out,
                       arena_new(),
                       {
#define X(enumerator, class, initial, assignable) initial,
                           SCRIPT_REGISTERS(X)
#undef X
                       },
                       "entry"};
    const char *type = TYPES[register_class(script->result)];
    g_string_append_printf(
        out,
        "define %s @%s(ptr %%p, ptr %%q, i8 %%v, i16 %%w, i1 noundef %%c, i1 %%d) {\n"
        "entry:\n"
        "  %%a = alloca [4 x i8], align 2\n"
        "  %%b = alloca [4 x i8], align 2\n",
        type, name);
    if (uses_cell(script))
        g_string_append(out, "  %cell = alloca ptr\n  store ptr %b, ptr %cell\n");
    for (unsigned i = 0; i < script->count; i++)
        print_action(&printer, &script->actions[i], i);
    g_string_append_printf(out, "  ret %s %s\n}\n", type, printer.values[script->result]);
    arena_free(printer.arena);
}
