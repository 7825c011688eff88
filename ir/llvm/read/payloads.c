// What follows the name of an attribute.
#include "ir/llvm/read/parser.h"

typedef struct {
    const char *word;
    unsigned value;
} Meaning;

// Each table ends with a null word.
static const Meaning float_classes[] = {
    {"snan", 0x1},   {"qnan", 0x2},   {"ninf", 0x4},   {"nnorm", 0x8},   {"nsub", 0x10},
    {"nzero", 0x20}, {"pzero", 0x40}, {"psub", 0x80},  {"pnorm", 0x100}, {"pinf", 0x200},
    {"nan", 0x3},    {"inf", 0x204},  {"norm", 0x108}, {"sub", 0x90},    {"zero", 0x60},
    {"all", 0x3FF},  {NULL, 0},
};

static const Meaning accesses[] = {
    {"none", ACCESS_NONE},
    {"read", ACCESS_READ},
    {"write", ACCESS_WRITE},
    {"readwrite", ACCESS_READ_WRITE},
    {NULL, 0},
};

static const Meaning locations[] = {
    {"argmem", LOCATION_ARGUMENTS},    {"inaccessiblemem", LOCATION_INACCESSIBLE},
    {"errnomem", LOCATION_ERRNO},      {"target_mem0", LOCATION_TARGET0},
    {"target_mem1", LOCATION_TARGET1}, {NULL, 0},
};

static const Meaning components[] = {
    {"none", 0},
    {"address_is_null", CAPTURE_ADDRESS_IS_NULL},
    {"address", CAPTURE_ADDRESS},
    {"read_provenance", CAPTURE_READ_PROVENANCE},
    {"provenance", CAPTURE_PROVENANCE},
    {NULL, 0},
};

static bool take_meaning(Parser *p, int kind, const Meaning *table, unsigned *value) {
    for (; at(p, kind) && table->word; table++) {
        if (symbol_is(token(p)->symbol, table->word)) {
            *value = table->value;
            advance(p);
            return true;
        }
    }
    return false;
}

// classes := unsigned | class+
static bool parse_classes(Parser *p, Attribute *attribute) {
    if (at(p, TOKEN_INTEGER))
        attribute->number = parse_unsigned(p, 0x3FF, "a mask of classes");
    for (unsigned mask; take_meaning(p, TOKEN_WORD, float_classes, &mask);)
        attribute->number |= mask;
    return attribute->number != 0;
}

// effects := (access ',')? location ':' access (',' location ':' access)* | access
static bool parse_effects(Parser *p, Attribute *attribute) {
    unsigned access, location;
    if (take_meaning(p, TOKEN_WORD, accesses, &access)) {
        for (location = 0; location < LOCATION_COUNT; location++)
            attribute->number |= (uint64_t)access << 2 * location;
        if (!take(p, ','))
            return true;
    }
    do {
        if (!take_meaning(p, TOKEN_LABEL, locations, &location) &&
            !(take_meaning(p, TOKEN_WORD, locations, &location) && take(p, ':')))
            return false;
        if (!take_meaning(p, TOKEN_WORD, accesses, &access))
            return false;
        attribute->number &= ~((uint64_t)ACCESS_READ_WRITE << 2 * location);
        attribute->number |= (uint64_t)access << 2 * location;
    } while (take(p, ','));
    return true;
}

// captures := ('ret' ':')? component (',' ('ret' ':')? component)*
static bool parse_captures(Parser *p, Attribute *attribute) {
    uint64_t *mask = &attribute->number;
    do {
        if (at(p, TOKEN_LABEL) && symbol_is(token(p)->symbol, "ret")) {
            advance(p);
            mask = &attribute->second;
        }
        unsigned component;
        if (!take_meaning(p, TOKEN_WORD, components, &component))
            return false;
        *mask |= component;
    } while (take(p, ','));
    if (mask == &attribute->number)
        attribute->second = attribute->number;
    return true;
}

// bounds := integer ',' integer
static void parse_bounds(Parser *p, Attribute *attribute, const Type *type) {
    LIST_PUSH(p->arena, attribute->bounds, parse_integer(p, type));
    expect(p, ',');
    if (p->lexer.pasted && token_starts_type(token(p)))
        parse_type(p);
    LIST_PUSH(p->arena, attribute->bounds, parse_integer(p, type));
}

// range := type bounds
static bool parse_range(Parser *p, Attribute *attribute) {
    attribute->type = parse_type(p);
    if (attribute->type->kind != TYPE_INTEGER)
        return false;
    parse_bounds(p, attribute, attribute->type);
    return true;
}

// intervals := '(' bounds ')' (',' '(' bounds ')')*
static bool parse_intervals(Parser *p, Attribute *attribute) {
    do {
        expect(p, '(');
        parse_bounds(p, attribute, make_integer_type(p, 64));
        expect(p, ')');
    } while (take(p, ','));
    return true;
}

static bool parse_bracketed(Parser *p, Attribute *attribute) {
    switch (attribute_payload(attribute->kind)) {
    case PAYLOAD_NUMBER:
    case PAYLOAD_PAIR:
        if (!at(p, TOKEN_INTEGER))
            return false;
        attribute->number = parse_unsigned(p, UINT64_MAX, "a number");
        if (attribute_payload(attribute->kind) == PAYLOAD_PAIR)
            attribute->second =
                take(p, ',') ? parse_unsigned(p, UINT32_MAX, "a number") : ATTRIBUTE_NO_SECOND;
        return true;
    case PAYLOAD_TYPE:
        if (at(p, TOKEN_INTEGER))
            return false;
        attribute->type = parse_type(p);
        return true;
    case PAYLOAD_RANGE:
        return parse_range(p, attribute);
    case PAYLOAD_INTERVALS:
        return parse_intervals(p, attribute);
    case PAYLOAD_CLASSES:
        return parse_classes(p, attribute);
    case PAYLOAD_MEMORY:
        return parse_effects(p, attribute);
    case PAYLOAD_CAPTURES:
        return parse_captures(p, attribute);
    case PAYLOAD_TEXT:
        if (at(p, TOKEN_STRING))
            attribute->text = parse_string(p, NULL);
        else if (at(p, TOKEN_WORD))
            attribute->text = expect_name(p, TOKEN_WORD, "a word")->text;
        return attribute->text != NULL;
    default:
        return false;
    }
}

// payload := alignment | ('(' ... ')')?
bool parse_attribute_payload(Parser *p, Attribute *attribute) {
    if (attribute->kind == ATTR_ALIGN) {
        attribute->number = parse_alignment(p);
        return true;
    }
    if (take(p, '('))
        return parse_bracketed(p, attribute) && take(p, ')');
    return attribute_payload(attribute->kind) == PAYLOAD_NONE || attribute->kind == ATTR_UWTABLE;
}
