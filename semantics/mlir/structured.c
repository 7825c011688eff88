// Operations with regions: the scf dialect, and what the affine dialect shares with it.
#include "semantics/mlir/translator.h"

#include <string.h>

static Label *label_after(Translation *own) {
    return label_new(own->translator, "after", &own->syntax->type->results, &own->syntax->results);
}

static void go_on_at(Translation *own, Label *after) {
    label_enter(own->translator, after);
    for (uint32_t i = 0; i < after->arguments.count; i++)
        give_result(own, after->arguments.items[i].parts);
}

static void expect_regions(Translation *own, uint32_t count) {
    if (own->syntax->regions.count != count)
        writer_fail(own->writer, "needs %u regions", count);
}

static Operands joined(Arena *arena, Operands first, Operands second) {
    Operands both = {0};
    for (uint32_t i = 0; i < first.count + second.count; i++)
        LIST_PUSH(arena, both, i < first.count ? first.items[i] : second.items[i - first.count]);
    return both;
}

static const Exits *exits_for(Translation *own) {
    const Exits *exits = own->translator->exits;
    if (g_strcmp0(exits->terminator, own->syntax->name))
        writer_fail(own->writer, "cannot end this region");
    return exits;
}

static void yield(Translation *own) {
    const Exits *exits = exits_for(own);
    emit_jump(own, exits->onward, own->operands);
}

static void condition(Translation *own) {
    const Exits *exits = exits_for(own);
    emit_terminator(own, "br %s, %s, %s", typed(own, 0),
                    label_reach(own->translator, exits->onward, operands_after(own, 1)),
                    label_reach(own->translator, exits->otherwise, operands_after(own, 1)));
}

// The regions of an operation that runs one of them. An empty one does nothing.
typedef struct {
    Label *after;
    Exits *exits;
    const char **targets; // a branch's operand for each
} Arms;

// `roles` names the first region and each later one.
static Arms arms_prepare(Translation *own, uint32_t count, const char *terminator,
                         const char *const roles[2]) {
    expect_regions(own, count);
    Arms arms = {label_after(own), ARENA_ARRAY(own->arena, Exits, count),
                 ARENA_ARRAY(own->arena, const char *, count)};
    for (uint32_t i = 0; i < count; i++) {
        const MlirRegion *region = region_at(own, i);
        arms.exits[i] = (Exits){terminator, .onward = arms.after};
        Label *entry = region->count || i != 1
                           ? region_prepare(own->translator, roles[i > 0], region, &arms.exits[i])
                           : arms.after;
        arms.targets[i] = label_reach(own->translator, entry, (Operands){0});
    }
    return arms;
}

static void arms_translate(Translation *own, Arms arms) {
    for (uint32_t i = 0; i < own->syntax->regions.count; i++)
        if (arms.exits[i].region)
            translate_region(own->translator, arms.exits[i].region, arms.exits[i]);
    go_on_at(own, arms.after);
}

void emit_choice(Translation *own, const char *condition, const char *terminator) {
    Arms arms = arms_prepare(own, 2, terminator, (const char *[]){"then", "else"});
    emit_terminator(own, "br i1 %s, %s, %s", condition, arms.targets[0], arms.targets[1]);
    arms_translate(own, arms);
}

static void choice(Translation *own) {
    expect_operands(own, 1);
    emit_choice(own, bare(own, 0), "scf.yield");
}

static void execute_region(Translation *own) {
    Arms arms = arms_prepare(own, 1, own->core, (const char *[]){"region", NULL});
    emit_terminator(own, "br %s", arms.targets[0]);
    arms_translate(own, arms);
}

// A loop's body and an alloca_scope free their stack objects. Those of the core IR live on, which
// nothing shows unless a memref leaves.
static void check_stack_scope(Translation *own, uint32_t objects_before) {
    const MlirTypes *results = &own->syntax->type->results;
    for (uint32_t i = 0; i < results->count; i++)
        if (results->items[i]->kind == MLIR_TYPE_MEMREF &&
            own->translator->stack_objects > objects_before)
            writer_refuse(own->writer, "%s that has a memref.alloca and gives a memref",
                          own->syntax->name);
}

static void stack_scope(Translation *own) {
    uint32_t objects = own->translator->stack_objects;
    execute_region(own);
    check_stack_scope(own, objects);
}

// The first region is the default.
static void index_switch(Translation *own) {
    MlirNumbers values = attribute_numbers(own, "cases");
    Arms arms =
        arms_prepare(own, values.count + 1, "scf.yield", (const char *[]){"default", "case"});
    const char *cases = "";
    for (uint32_t i = 0; i < values.count; i++)
        cases = arena_printf(own->arena, "%s %s %s, %s", cases, own->translator->index,
                             index_constant(own, values.items[i]), arms.targets[i + 1]);
    emit_terminator(own, "switch %s, %s [%s ]", typed(own, 0), arms.targets[0], cases);
    arms_translate(own, arms);
}

static void while_loop(Translation *own) {
    Translator *translator = own->translator;
    expect_regions(own, 2);
    Exits test = {"scf.condition", .otherwise = label_after(own)},
          body = {.terminator = "scf.yield"};
    body.onward = region_prepare(translator, "before", region_at(own, 0), &test);
    test.onward = region_prepare(translator, "do", region_at(own, 1), &body);
    emit_jump(own, body.onward, own->operands);
    translate_region(translator, test.region, test);
    translate_region(translator, body.region, body);
    go_on_at(own, test.otherwise);
}

static Operands one_operand(Arena *arena, const MlirType *type, const char *value) {
    Operands operands = {0};
    LIST_PUSH(arena, operands, ((Operand){type, .parts = arena_copy(arena, &value, sizeof value)}));
    return operands;
}

// Whether constant bounds show that the last step of the counter may overflow.
static bool may_overshoot(LoopBounds bounds, uint32_t bits) {
    int64_t lower, upper, step;
    if (bits > 64 || !is_known(bounds.lower, &lower) || !is_known(bounds.upper, &upper) ||
        !is_known(bounds.step, &step))
        return false;
    uint64_t all = UINT64_MAX >> (64 - bits), greatest = bounds.is_unsigned ? all : all >> 1;
    return (((uint64_t)step - 1) & all) > ((greatest - (uint64_t)upper) & all);
}

// A counter that overflows is poison, and the next test of it is undefined. With constant bounds it
// ends the loop instead, since passes then count the trips exactly.
static const char *next_counter(Translation *own, LoopBounds bounds, Operand counter) {
    const char *type = core_type(own->translator, counter.type);
    if (may_overshoot(bounds, scalar_bits(own->translator, counter.type)))
        return emit_step(own, "counter", "call %s @llvm.%cadd.sat.%s(%s %s, %s %s)", type,
                         bounds.is_unsigned ? 'u' : 's', type, type, counter.parts[0], type,
                         bounds.step);
    return emit_step(own, "counter", "add %s %s %s, %s", bounds.is_unsigned ? "nuw" : "nsw", type,
                     counter.parts[0], bounds.step);
}

void emit_counted_loop(Translation *own, LoopBounds bounds, Operands initial,
                       const char *terminator) {
    Translator *translator = own->translator;
    expect_regions(own, 1);
    const MlirRegion *region = region_at(own, 0);
    if (region->count != 1 || !region->items[0]->types.count)
        writer_fail(translator->writer, "needs one block, with a counter");
    const MlirBlock *block = region->items[0];
    const MlirType *counted = block->types.items[0];
    if (counted->kind != MLIR_TYPE_INDEX && counted->kind != MLIR_TYPE_INTEGER)
        writer_fail(translator->writer, "cannot count in %s", counted->text);
    const char *type = core_type(translator, counted);
    Label *head = label_of_block(translator, "loop", block, true);
    Label *body = label_new(translator, "body", NULL, NULL), *after = label_after(own);
    Label *latch = label_new(translator, "next", &own->syntax->type->results, NULL);
    const char *counter = head->arguments.items[0].parts[0];
    emit_jump(own, head,
              joined(own->arena, one_operand(own->arena, counted, bounds.lower), initial));

    label_enter(translator, head);
    const char *goes_on =
        emit_step(own, "goes_on", "icmp %s %s %s, %s", bounds.is_unsigned ? "ult" : "slt", type,
                  counter, bounds.upper);
    Operands carried = {head->arguments.items + 1, head->arguments.count - 1, 0};
    emit_terminator(own, "br i1 %s, %s, %s", goes_on, label_reach(translator, body, (Operands){0}),
                    label_reach(translator, after, carried));

    body->arguments = head->arguments;
    uint32_t objects = translator->stack_objects;
    translate_region(translator, region,
                     (Exits){terminator, latch, .region = region, .labels = &body});
    check_stack_scope(own, objects);

    label_enter(translator, latch);
    const char *next = next_counter(own, bounds, head->arguments.items[0]);
    emit_jump(own, head,
              joined(own->arena, one_operand(own->arena, counted, next), latch->arguments));
    go_on_at(own, after);
}

static void for_loop(Translation *own) {
    LoopBounds bounds = {bare(own, 0), bare(own, 1), bare(own, 2),
                         attribute_is_set(own, "unsignedCmp")};
    int64_t step;
    if (!is_known(bounds.step, &step) || step <= 0)
        emit_requirement(own, "a step that is not positive",
                         emit_step(own, "is_positive", "icmp %s %s, 0",
                                   bounds.is_unsigned ? "ugt" : "sgt", typed(own, 2)));
    emit_counted_loop(own, bounds, operands_after(own, 3), "scf.yield");
}

const OperationRow STRUCTURED_ROWS[] = {
    {"scf.yield|affine.yield|memref.alloca_scope.return", yield, NULL},
    {"scf.condition", condition, NULL},
    {"scf.if", choice, NULL},
    {"scf.execute_region", execute_region, "scf.yield"},
    {"memref.alloca_scope", stack_scope, "memref.alloca_scope.return"},
    {"scf.index_switch", index_switch, NULL},
    {"scf.while", while_loop, NULL},
    {"scf.for", for_loop, NULL},
    {0}};
