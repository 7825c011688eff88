// Every value of the constants is tried at a small width, and a condition is fitted to the outcome.
// Where it fails at another width, the counterexample becomes one more case to fit.
#include "checker/prove/repair.h"

#include "checker/explain/edit.h"
#include "checker/prove/fitting.h"
#include "checker/prove/notation.h"
#include "checker/prove/surgery.h"
#include "checker/prove/table.h"

enum {
    MOST_ROUNDS = 24,
    MOST_BITS_IN_ALL = 12,
    WIDEST_POINT = 64
};

// By the number of constants.
static const unsigned SMALL_WIDTHS[MOST_CONSTANTS + 1] = {0, 8, 4, 3};

static const double SECONDS_PER_CASE = 0.05;

// How the census writes each case. To an idle one the fold does not apply.
enum {
    MARK_VALID = 'v',
    MARK_WRONG = 'w',
    MARK_IDLE = '-',
    MARK_UNDECIDED = '?'
};

typedef struct {
    const Fold *fold;
    const json_t *table;
    Arena *arena;
    unsigned count, width; // of the constants, and for the census
    uint32_t parameters[MOST_CONSTANTS];
    const char *names[MOST_CONSTANTS];
    Cases cases;
    unsigned valid, undecided;
} Search;

static Point point_at(const Search *search, unsigned index) {
    Point point = {.width = search->width};
    for (unsigned i = 0; i < search->count; i++)
        point.values[i] = index >> i * search->width & ((1U << search->width) - 1);
    return point;
}

static char judge_point(const Search *search, const Instance *instance, Point point) {
    Arena *arena = arena_new();
    Function *source = edit_copy(arena, instance->source),
             *target = edit_copy(arena, instance->target);
    for (unsigned i = 0; i < search->count; i++) {
        surgery_fix_parameter(arena, source, search->parameters[i], point.values[i]);
        surgery_fix_parameter(arena, target, search->parameters[i], point.values[i]);
    }
    RefineOptions options = search->fold->validator->refine;
    options.timeout = SECONDS_PER_CASE;
    Verdict verdict = refine_check(arena, source, target, &options).verdict;
    bool is_idle =
        verdict == VERDICT_PROVED &&
        refine_check(arena, source, surgery_useless_twin(arena, source), &options).verdict ==
            VERDICT_PROVED;
    arena_free(arena);
    return is_idle                      ? MARK_IDLE
           : verdict == VERDICT_PROVED  ? MARK_VALID
           : verdict == VERDICT_REFUTED ? MARK_WRONG
                                        : MARK_UNDECIDED;
}

static json_t *take_census(const void *context, size_t index G_GNUC_UNUSED) {
    const Search *search = context;
    g_auto(Instance) instance = instance_new(search->fold, (Shape){.width = search->width}, NULL);
    g_autoptr(GString) marks = g_string_new(NULL);
    for (unsigned i = 0; i < 1U << search->count * search->width; i++)
        g_string_append_c(marks, judge_point(search, &instance, point_at(search, i)));
    return json_pack("{ss}", "marks", marks->str);
}

static bool gather_cases(Search *search) {
    Limits limits = search->fold->validator->limits;
    limits.counts_processor = true;
    json_auto_t *census = question_isolate(take_census, search, limits);
    const char *marks = record_text(census, "marks");
    for (unsigned i = 0; marks && marks[i]; i++) {
        search->valid += marks[i] == MARK_VALID;
        search->undecided += marks[i] == MARK_UNDECIDED;
        if (marks[i] != MARK_IDLE)
            LIST_PUSH(search->arena, search->cases,
                      ((Case){point_at(search, i), marks[i] == MARK_VALID}));
    }
    return marks;
}

// The first few that are integers of the varying width.
static void choose_constants(Search *search, unsigned width) {
    g_auto(Instance) instance = instance_new(search->fold, (Shape){.width = width}, NULL);
    const Function *usual = search->fold->pair.source;
    for (uint32_t i = 0; i < usual->parameter_count && search->count < MOST_CONSTANTS; i++) {
        const Type *type = instance.source->parameters[i]->type;
        if (!search->fold->is_constant[i] || type->kind != TYPE_INTEGER || type->bits != width ||
            usual->parameters[i]->type->bits == 1)
            continue;
        search->parameters[search->count] = i;
        search->names[search->count++] = spell_value(search->arena, usual->parameters[i]);
    }
}

static bool choose_width(Search *search) {
    for (search->width = SMALL_WIDTHS[search->count];
         search->width * search->count <= MOST_BITS_IN_ALL; search->width++) {
        g_auto(Instance) instance =
            instance_new(search->fold, (Shape){.width = search->width}, NULL);
        bool is_fit = !instance.obstacle;
        for (unsigned i = 0; is_fit && i < search->count; i++)
            is_fit =
                instance.source->parameters[search->parameters[i]]->type->bits == search->width;
        if (is_fit)
            return true;
    }
    return false;
}

static bool learn_from(Search *search, const json_t *refutation) {
    Point point = {.width = answer_width(refutation)};
    for (unsigned i = 0; i < search->count; i++) {
        const char *value = record_text(answer_inputs(refutation), search->names[i]);
        if (!value || point.width > WIDEST_POINT)
            return false;
        // This takes a minus sign as well.
        point.values[i] = g_str_equal(value, "true") ? 1 : g_ascii_strtoull(value, NULL, 10);
        point.values[i] &= UINT64_MAX >> (WIDEST_POINT - point.width);
    }
    LIST_PUSH(search->arena, search->cases, ((Case){point, false}));
    return true;
}

// Sorts the widths into lists of `repair` by their result. Gives the first refutation, or null.
static json_t *try_lines(const Search *search, const char *lines, json_t *repair, bool *mends) {
    json_t *open = json_object_get(repair, "undecided");
    for (size_t i = 0; i < json_array_size(search->table); i++) {
        const json_t *before = json_array_get(search->table, i);
        Shape shape = cell_shape(before);
        if (shape.lanes > 0 || cell_is(before, "skipped"))
            continue;
        const char *code =
            notation_expand(search->arena, lines, search->fold->plain, shape.width).text;
        json_auto_t *cell =
            json_array_size(open) ? NULL : table_cell(search->fold, shape, code, CARE_FULL);
        if (cell_is(cell, "refuted"))
            return json_incref(cell);
        bool holds = cell_is(cell, "proved") || cell_is(cell, "vacuous");
        *mends |= holds && cell_is(before, "refuted");
        json_array_append_new(holds ? json_object_get(repair, record_text(cell, "result")) : open,
                              json_integer(shape.width));
    }
    return NULL;
}

static json_t *coverage_of(const Search *search, const Condition *condition) {
    unsigned covered = 0;
    for (uint32_t i = 0; i < search->cases.count; i++)
        covered += search->cases.items[i].is_valid &&
                   condition_evaluate(condition, &search->cases.items[i].point) == TRUTH_TRUE;
    return json_pack("{si si si si}", "width", search->width, "covered", covered, "valid",
                     search->valid, "undecided", search->undecided);
}

static json_t *fit_and_prove(Search *search) {
    Conditions tests = conditions_list(search->arena, search->count);
    const char *type = search->fold->plain ? search->fold->plain : "iN";
    for (unsigned round = 0; round < MOST_ROUNDS; round++) {
        const Condition *condition = fitting_find(search->arena, tests, search->cases);
        if (!condition)
            break;
        const char *lines = condition_write(search->arena, condition, search->names, type);
        json_auto_t *repair =
            json_pack("{so so s[] s[] s[] so}", "condition",
                      record_string(condition_describe(search->arena, condition, search->names)),
                      "code", record_string(lines), "proved", "vacuous", "undecided", "coverage",
                      coverage_of(search, condition));
        bool mends = false;
        json_auto_t *refutation = try_lines(search, lines, repair, &mends);
        if (!refutation && mends && json_array_size(json_object_get(repair, "proved")) > 0)
            return json_incref(repair);
        if (!refutation || !learn_from(search, refutation))
            break;
    }
    return NULL;
}

static const char *prepare(Search *search) {
    g_autoptr(GArray) wrong = table_widths(search->table, VERDICT_REFUTED);
    choose_constants(search, g_array_index(wrong, unsigned, wrong->len - 1));
    if (search->count == 0 || !search->fold->varies)
        return "no integer argument is marked as a constant, as in `; constants: %C`";
    if (!choose_width(search))
        return "the fold has no width that is small enough to try every constant";
    if (!gather_cases(search))
        return "trying every constant at a small width takes more than `--timeout` or `--memory`";
    return search->valid > 0 ? NULL
                             : arena_printf(search->arena,
                                            "at %u bits it is proved for no value of the constants",
                                            search->width);
}

json_t *repair_find(const Fold *fold, const json_t *table) {
    Search search = {fold, table, .arena = arena_new()};
    const char *obstacle = prepare(&search);
    json_t *repair = obstacle ? NULL : fit_and_prove(&search);
    if (!repair)
        repair = json_pack("{ss}", "message",
                           obstacle ? obstacle : "no small precondition was proved to be enough");
    arena_free(search.arena);
    return repair;
}
