// LangRef, "Conversion Operations".
#include "ir/verify/verifier.h"

typedef struct {
    TypeKind from, to;
    int growth; // the sign that the change in width must have, or 0 for any
} CastRule;

static const CastRule rules[] = {
    [OP_TRUNC] = {TYPE_INTEGER, TYPE_INTEGER, -1},
    [OP_ZEXT] = {TYPE_INTEGER, TYPE_INTEGER, 1},
    [OP_SEXT] = {TYPE_INTEGER, TYPE_INTEGER, 1},
    [OP_FPTRUNC] = {TYPE_FLOAT, TYPE_FLOAT, -1},
    [OP_FPEXT] = {TYPE_FLOAT, TYPE_FLOAT, 1},
    [OP_FPTOUI] = {TYPE_FLOAT, TYPE_INTEGER, 0},
    [OP_FPTOSI] = {TYPE_FLOAT, TYPE_INTEGER, 0},
    [OP_UITOFP] = {TYPE_INTEGER, TYPE_FLOAT, 0},
    [OP_SITOFP] = {TYPE_INTEGER, TYPE_FLOAT, 0},
    [OP_PTRTOINT] = {TYPE_POINTER, TYPE_INTEGER, 0},
    [OP_PTRTOADDR] = {TYPE_POINTER, TYPE_INTEGER, 0},
    [OP_INTTOPTR] = {TYPE_INTEGER, TYPE_POINTER, 0},
    [OP_ADDRSPACECAST] = {TYPE_POINTER, TYPE_POINTER, 0},
};

static const char *plural(TypeKind kind) {
    return kind == TYPE_INTEGER ? "integers" : kind == TYPE_FLOAT ? "floats" : "pointers";
}

static uint64_t lane_count(const Type *type) {
    return type->kind == TYPE_VECTOR ? type->count : 1;
}

static bool verify_bitcast(Verifier *v, const Type *from, const Type *to) {
    const Type *from_lane = type_scalar(from), *to_lane = type_scalar(to);
    if (from_lane->kind == TYPE_POINTER || to_lane->kind == TYPE_POINTER)
        return require(v,
                       type_agrees(from_lane, to_lane) && lane_count(from) == lane_count(to) &&
                           from->scalable == to->scalable,
                       "bitcast turns pointers only into as many pointers of that address space");
    // The size of a target's type is not known here.
    if (from_lane->kind == TYPE_TARGET || to_lane->kind == TYPE_TARGET)
        return true;
    return require(v, from_lane->bits && to_lane->bits, "bitcast needs scalars or vectors") &&
           require(v,
                   lane_count(from) * from_lane->bits == lane_count(to) * to_lane->bits &&
                       from->scalable == to->scalable,
                   "bitcast needs two types of one size");
}

bool verify_cast(Verifier *v, const Instruction *cast) {
    const Type *from = cast->operands[0]->type, *to = cast->result.type;
    if (cast->opcode == OP_BITCAST)
        return verify_bitcast(v, from, to);
    const char *name = opcode_spelling(cast->opcode);
    CastRule rule = rules[cast->opcode];
    if (!type_has_lanes_of(from, rule.from) || !type_has_lanes_of(to, rule.to))
        return verifier_fail(v, "%s turns %s into %s", name, plural(rule.from), plural(rule.to));
    if (!types_have_same_lanes(from, to))
        return verifier_fail(v, "%s cannot change the number of lanes", name);
    from = type_scalar(from);
    to = type_scalar(to);
    if ((rule.growth < 0 && to->bits >= from->bits) || (rule.growth > 0 && to->bits <= from->bits))
        return verifier_fail(v, "%s must give a %s type", name,
                             rule.growth < 0 ? "narrower" : "wider");
    if (cast->opcode == OP_PTRTOADDR)
        return require(
            v, to->bits == layout_pointer(&v->module->layout, from->address_space).index_bits,
            "ptrtoaddr must give an integer as wide as an address");
    return require(v, cast->opcode != OP_ADDRSPACECAST || from->address_space != to->address_space,
                   "addrspacecast must change the address space");
}
