#include "checker/hunt/batch.h"

#include "checker/hunt/brood.h"
#include "checker/hunt/cause.h"
#include "checker/hunt/finding.h"
#include "checker/hunt/tally.h"
#include "checker/optimiser/recipe.h"
#include "checker/reduce/reduction.h"
#include "checker/report/record.h"

#include <errno.h>
#include <string.h>

enum {
    // Mutants that are checked between two looks at their ancestor.
    GROUP_SIZE = 12,
    // After these, the time is better spent on another ancestor.
    MOST_SETBACKS = 4,
    // A failure that is like a finding is not reduced once so many have been reduced to it.
    CONFIRMATIONS = 2
};

typedef struct {
    const Hunt *hunt;
    const char *path;
    Brood brood;
    json_t *result;
    json_t *findings; // the hunt's, then this batch's
} Batch;

static void append(const Batch *batch, const char *list, json_t *item) {
    json_array_append_new(json_object_get(batch->result, list), item);
}

static void count(const Batch *batch, const char *what) {
    tally_add(json_object_get(batch->result, "counts"), what, 1);
}

// A finding that explains the failure, or null.
static json_t *find_likeness(const Batch *batch, const json_t *symptoms, const char *ancestor) {
    for (size_t i = 0; i < json_array_size(batch->findings); i++) {
        json_t *finding = json_array_get(batch->findings, i);
        bool is_trusted = tally_of(finding, "reduced") >= CONFIRMATIONS ||
                          g_strcmp0(record_text(finding, "ancestor"), ancestor) == 0;
        if (is_trusted && cause_is_within(json_object_get(finding, "cause"), symptoms))
            return finding;
    }
    return NULL;
}

static void follow_failure(Batch *batch, const Member *member, const json_t *fault,
                           const Product *product) {
    g_autofree char *ancestor = g_strdup_printf("@%s in %s", member->ancestor->name, batch->path);
    json_auto_t *symptoms = cause_new(fault, product->source, product->target, member_name(member));
    json_t *like = find_likeness(batch, symptoms, ancestor);
    if (like) {
        append(batch, "repeats", json_incref(like));
        return;
    }
    g_autoptr(GBytes) module = brood_print(&batch->brood, member, 1);
    json_t *finding = finding_make(batch->hunt, module, member_name(member));
    if (!finding)
        return;
    record_set_text(finding, "ancestor", ancestor);
    record_set_text(finding, "mutations", member->story);
    json_array_append(batch->findings, finding);
    append(batch, "findings", finding);
}

// A null record is for a member that the pass leaves alone.
static void judge(Batch *batch, const Member *member, const json_t *record,
                  const Product *product) {
    Ancestor *ancestor = member->ancestor;
    Verdict verdict = record ? record_verdict(record) : VERDICT_PROVED;
    bool is_setback = verdict != VERDICT_PROVED && verdict != VERDICT_BOUNDED;
    if (!member->story) {
        ancestor->is_retired = is_setback;
        if (verdict_is_fault(verdict))
            append(batch, "failing", record_string(ancestor->name));
        return;
    }
    count(batch, record ? verdict_spelling(verdict) : "unchanged");
    if (verdict_is_fault(verdict) && !ancestor->is_retired)
        follow_failure(batch, member, record, product);
    ancestor->setbacks += is_setback;
    ancestor->is_retired = ancestor->setbacks >= MOST_SETBACKS;
}

static void keep_record(void *records, const Event *event) {
    const char *function =
        event->kind == EVENT_RECORD ? record_text(event->record, "function") : NULL;
    if (function)
        json_object_set(records, function, event->record);
    else if (event->kind == EVENT_UNCHANGED)
        json_object_set_new(records, record_text(event->record, "function"), json_null());
}

static void check_group(Batch *batch, const Member *members, unsigned size,
                        const Product *product) {
    char *names[GROUP_SIZE + 1] = {0};
    for (unsigned i = 0; i < size; i++)
        names[i] = (char *)member_name(&members[i]);
    Trial trial = trial_new(batch->hunt->optimiser, batch->hunt->validator);
    trial.functions = names;
    json_auto_t *records = json_object();
    trial_validate(&trial, product->source, product, keep_record, records);
    for (unsigned i = 0; i < size; i++) {
        const json_t *record = json_object_get(records, names[i]);
        // Then it is our reader that cannot take the module.
        if (!record)
            members[i].ancestor->is_retired = true;
        else
            judge(batch, &members[i], json_is_null(record) ? NULL : record, product);
    }
}

static void check_all(Batch *batch, const Member *members, unsigned total, const Product *product) {
    for (unsigned start = 0, size; start < total; start += size) {
        const Member *first = &members[start];
        for (size = 1; size < GROUP_SIZE && start + size < total; size++)
            if (first->story ? first[size].ancestor != first->ancestor : first[size].story != NULL)
                break;
        if (!first->ancestor->is_retired)
            check_group(batch, first, size, product);
    }
}

static void judge_alone(Batch *batch, const Member *member, const Product *product) {
    if (product->kind == PRODUCT_ERROR || !product->source) {
        count(batch, "refused");
        member->ancestor->is_retired =
            !member->story || ++member->ancestor->setbacks >= MOST_SETBACKS;
        return;
    }
    Trial trial = trial_new(batch->hunt->optimiser, batch->hunt->validator);
    trial.functions = (char *[]){(char *)member_name(member), NULL};
    json_auto_t *record = trial_compare(&trial, product->source, product);
    judge(batch, member, record, product);
}

// One member that the optimiser refuses or dies on spoils the run, and is found by halving.
static void examine(Batch *batch, const Member *members, unsigned total) {
    g_autoptr(GArray) living = g_array_new(FALSE, FALSE, sizeof(Member));
    for (unsigned i = 0; i < total; i++)
        if (!members[i].ancestor->is_retired)
            g_array_append_val(living, members[i]);
    members = (const Member *)living->data;
    total = living->len;
    if (total == 0)
        return;
    g_autoptr(GBytes) module = brood_print(&batch->brood, members, total);
    g_auto(Product) product = optimise(batch->hunt->optimiser, &(Input){"-", module});
    if (product.kind == PRODUCT_TEXTS) {
        check_all(batch, members, total, &product);
    } else if (total == 1) {
        judge_alone(batch, members, &product);
    } else {
        examine(batch, members, total / 2);
        examine(batch, members + total / 2, total - total / 2);
    }
}

// As the optimiser prints it, and without debug information, which copies could not share.
static Module *read_ancestors(const Hunt *hunt, const char *path, char **why_not) {
    Input input;
    if (!input_read(&input, path)) {
        *why_not = g_strdup_printf("cannot read %s: %s", path, g_strerror(errno));
        return NULL;
    }
    g_autoptr(Recipe) recipe = recipe_new(hunt->optimiser, &input);
    input_clear(&input);
    recipe_set_call(recipe, NULL, (char *[]){"-strip-debug", NULL});
    g_auto(Product) product = optimise_read(&recipe->optimiser, &recipe->input);
    Module *module = product.source ? module_of_bytes(product.source) : NULL;
    if (product.kind == PRODUCT_ERROR)
        *why_not = g_strndup(product.message, strcspn(product.message, "\n"));
    else if (!module)
        *why_not = g_strdup_printf(
            "%s: %s", path, product.source ? "assay cannot read what opt prints" : product.message);
    return module;
}

json_t *batch_run(const Hunt *hunt, const char *path, unsigned number) {
    json_t *result = json_pack("{s{} s[] s[] s[]}", "counts", "findings", "repeats", "failing");
    g_autofree char *why_not = NULL;
    Module *module = read_ancestors(hunt, path, &why_not);
    if (module) {
        g_autoptr(GRand) random = g_rand_new_with_seed_array((guint32[]){hunt->seed, number}, 2);
        unsigned release = hunt->optimiser->release > 0
                               ? hunt->optimiser->release
                               : hunt->validator->refine.semantics.llvm_release;
        json_auto_t *findings = json_copy((json_t *)hunt->findings);
        Batch batch = {hunt, path, brood_new(module, hunt->validator->functions, random, release),
                       result, findings};
        const GArray *members = batch.brood.members;
        if (members->len == 0)
            why_not = g_strdup_printf("%s: it has no function to mutate", path);
        examine(&batch, (const Member *)members->data, members->len);
        brood_clear(&batch.brood);
    }
    record_set_text(result, "barren", why_not);
    return result;
}
