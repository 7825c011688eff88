#include "tests/prover/bytes/script.h"

static const char *const TYPES[] = {
    [CLASS_POINTER] = "ptr", [CLASS_BYTE] = "i8", [CLASS_WORD] = "i16", [CLASS_FLAG] = "i1"};

typedef struct {
    GString *out;
    Arena *arena;
    const char *values[REGISTER_COUNT], *block;
} Printer;

#define DECLARATIONS                                                                               \
    "@g = external global [4 x i8], align 2\n"                                                     \
    "@slot = external global ptr\n"                                                                \
    "declare i8 @anything(ptr, i8)\n"                                                              \
    "declare ptr @fetch()\n"                                                                       \
    "declare i8 @peek(ptr) memory(read)\n"                                                         \
    "declare void @touch(ptr captures(none)) memory(argmem: readwrite)\n"

const char *script_prelude(Style style) {
    return !style.has_promises ? DECLARATIONS
                               : DECLARATIONS "!0 = !{!\"types\"}\n"
                                              "!1 = !{!\"one\", !0, i64 0}\n"
                                              "!2 = !{!\"other\", !0, i64 0}\n"
                                              "!3 = !{!1, !1, i64 0}\n"
                                              "!4 = !{!2, !2, i64 0}\n"
                                              "!5 = distinct !{!5}\n"
                                              "!6 = distinct !{!6, !5}\n"
                                              "!7 = !{!6}\n";
}

static const char *promises_text(Printer *printer, unsigned promises, Class class,
                                 bool as_metadata) {
    static const struct {
        unsigned promise, unless;
        Class class; // the only one that it suits, if any
        const char *attribute, *metadata;
    } TEXTS[] = {
        {PROMISE_NOUNDEF, 0, CLASS_NONE, "noundef ", ", !noundef !{}"},
        {PROMISE_RANGE, 0, CLASS_BYTE, "range(i8 0, 2) ", ", !range !{i8 0, i8 2}"},
        {PROMISE_NONNULL, 0, CLASS_POINTER, "nonnull ", ", !nonnull !{}"},
        {PROMISE_ALIGNED, 0, CLASS_POINTER, "align 2 ", ", !align !{i64 2}"},
        {PROMISE_DEREFERENCEABLE, 0, CLASS_POINTER, "dereferenceable(2) ",
         ", !dereferenceable !{i64 2}"},
        {PROMISE_TYPE, PROMISE_OTHER_TYPE, CLASS_NONE, "", ", !tbaa !3"},
        {PROMISE_TYPE | PROMISE_OTHER_TYPE, 0, CLASS_NONE, "", ", !tbaa !4"},
        {PROMISE_SCOPE, PROMISE_OUTSIDE_SCOPE, CLASS_NONE, "", ", !alias.scope !7"},
        {PROMISE_SCOPE | PROMISE_OUTSIDE_SCOPE, 0, CLASS_NONE, "", ", !noalias !7"},
        {PROMISE_NOT_KEPT, 0, CLASS_POINTER, "captures(address) ", ""},
        {PROMISE_READONLY, 0, CLASS_POINTER, "readonly ", ""},
        {PROMISE_WRITEONLY, 0, CLASS_POINTER, "writeonly ", ""},
        {PROMISE_READNONE, 0, CLASS_POINTER, "readnone ", ""},
        {PROMISE_NOALIAS, 0, CLASS_POINTER, "noalias ", ""},
        {PROMISE_INITIALIZES, 0, CLASS_POINTER, "initializes((0, 2)) ", ""},
    };
    const char *text = "";
    for (size_t i = 0; i < G_N_ELEMENTS(TEXTS); i++)
        if ((promises & (TEXTS[i].promise | TEXTS[i].unless)) == TEXTS[i].promise &&
            (!TEXTS[i].class || TEXTS[i].class == class))
            text = arena_printf(printer->arena, "%s%s", text,
                                as_metadata ? TEXTS[i].metadata : TEXTS[i].attribute);
    return text;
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
    case 'm':
    case 'r':
        return promises_text(printer, action->promises, register_class(action->result),
                             field == 'm');
    case 'p':
        return promises_text(printer, action->promises, CLASS_POINTER, false);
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
        "define %s%s @%s(ptr %s%%p, ptr %s%%q, i8 %%v, i16 %%w, i1 noundef %%c, i1 %%d%s) %s{\n"
        "entry:\n"
        "  %%a = alloca [4 x i8], align 2\n"
        "  %%b = alloca [4 x i8], align 2\n",
        promises_text(&printer, script->promises, register_class(script->result), false), type,
        name, promises_text(&printer, script->parameters[0], CLASS_POINTER, false),
        promises_text(&printer, script->parameters[1], CLASS_POINTER, false),
        script->style.repeats ? ", i8 noundef %n" : "",
        script->promises & PROMISE_ARGUMENTS_ONLY ? "memory(argmem: readwrite) " : "");
    if (uses_cell(script))
        g_string_append(out, "  %cell = alloca ptr\n  store ptr %b, ptr %cell\n");
    if (script->style.repeats) {
        g_string_append(out,
                        "  br label %lap\nlap:\n  %i = phi i8 [ 0, %entry ], [ %next, %latch ]\n");
        printer.block = "lap";
    }
    for (unsigned i = 0; i < script->count; i++)
        print_action(&printer, &script->actions[i], i);
    if (script->style.repeats)
        g_string_append(out, "  br label %latch\nlatch:\n  %next = add i8 %i, 1\n"
                             "  %again = icmp ult i8 %next, %n\n"
                             "  br i1 %again, label %lap, label %done\ndone:\n");
    g_string_append_printf(out, "  ret %s %s\n}\n", type, printer.values[script->result]);
    arena_free(printer.arena);
}
