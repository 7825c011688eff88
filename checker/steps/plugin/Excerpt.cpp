// The excerpt is a copy, because LLVM numbers the whole module each time it prints a part of it.
#include "Excerpt.h"

#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

std::string Names::of(const GlobalValue &Global) {
    if (Global.hasName())
        return Global.getName().str();
    std::string &Name = Given[&Global];
    if (Name.empty()) {
        Name = "assay.unnamed." + std::to_string(Holders.size());
        Holders[Name] = const_cast<GlobalValue *>(&Global);
    }
    return Name;
}

const GlobalValue *Names::find(const Module &Whole, StringRef Name) const {
    if (const GlobalValue *Named = Whole.getNamedValue(Name))
        return Named;
    const auto *Unnamed = cast_or_null<GlobalValue>(Holders.lookup(Name));
    return Unnamed && Unnamed->getParent() == &Whole ? Unnamed : nullptr;
}

namespace {

// Metadata belongs to the context, so the copy shares it.
constexpr RemapFlags SharesMetadata = RF_NoModuleLevelChanges;

class Copier final : public ValueMaterializer {
  public:
    Copier(const Module &Whole, const Selection &Chosen, Names &Naming)
        : Part(Whole.getModuleIdentifier(), Whole.getContext()), Chosen(Chosen), Naming(Naming) {
        Part.setSourceFileName(Whole.getSourceFileName());
        Part.setDataLayout(Whole.getDataLayout());
        Part.setTargetTriple(Whole.getTargetTriple());
        // Tells the checker that the module may have other uses of these globals.
        if (!Chosen.IsWhole)
            Part.getOrInsertNamedMetadata("assay.excerpt");
        for (const char *Name : {"llvm.module.flags", "llvm.errno.tbaa"})
            if (const NamedMDNode *List = Whole.getNamedMetadata(Name))
                for (const MDNode *Node : List->operands())
                    if (none_of(Node->operands(), IsaAndPresentPred<MDNode>) ||
                        Name != StringRef("llvm.module.flags"))
                        Part.getOrInsertNamedMetadata(Name)->addOperand(const_cast<MDNode *>(Node));
    }

    Constant *add(const Constant *Original) {
        return MapValue(Original, Copies, SharesMetadata, nullptr, this);
    }

    // Gives the text, and the names of the globals in it.
    std::string finish(std::vector<std::string> &Printed) {
        Printed.clear();
        while (Printed.size() < Met.size()) {
            const GlobalValue &Original = *Met[Printed.size()];
            Printed.push_back(Naming.of(Original));
            fill(Original, *cast<GlobalValue>(Copies[&Original]));
        }
        std::string Text;
        raw_string_ostream(Text) << Part;
        return Text;
    }

    Value *materialize(Value *Original) override {
        const auto *Global = dyn_cast<GlobalValue>(Original);
        if (!Global)
            return nullptr;
        Met.push_back(Global);
        return declare(*Global, Naming.of(*Global));
    }

  private:
    GlobalValue *declare(const GlobalValue &Original, const std::string &Name) {
        Type *Contents = Original.getValueType();
        unsigned Space = Original.getAddressSpace();
        if (const auto *Code = dyn_cast<Function>(&Original))
            return declareFunction(*Code, Name);
        if (const auto *Variable = dyn_cast<GlobalVariable>(&Original)) {
            auto *Copy =
                new GlobalVariable(Part, Contents, Variable->isConstant(), Original.getLinkage(),
                                   nullptr, Name, nullptr, Original.getThreadLocalMode(), Space);
            Copy->copyAttributesFrom(Variable);
            return Copy;
        }
        if (const auto *Alias = dyn_cast<GlobalAlias>(&Original)) {
            GlobalAlias *Copy =
                GlobalAlias::create(Contents, Space, Original.getLinkage(), Name, &Part);
            Copy->copyAttributesFrom(Alias);
            return Copy;
        }
        GlobalIFunc *Copy =
            GlobalIFunc::create(Contents, Space, Original.getLinkage(), Name, nullptr, &Part);
        Copy->copyAttributesFrom(cast<GlobalIFunc>(&Original));
        return Copy;
    }

    bool keepsBody(const Function &Original) const {
        // A blockaddress needs its block.
        return !Original.isDeclaration() &&
               (Chosen.IsWhole || Chosen.Bodies.contains(Naming.of(Original)) ||
                any_of(Original, [](const BasicBlock &Block) { return Block.hasAddressTaken(); }));
    }

    Function *declareFunction(const Function &Original, const std::string &Name) {
        Function *Copy = Function::Create(Original.getFunctionType(), Original.getLinkage(),
                                          Original.getAddressSpace(), Name, &Part);
        Copy->copyAttributesFrom(&Original);
        if (!keepsBody(Original))
            return Copy;
        for (const Argument &Parameter : Original.args()) {
            Copies[&Parameter] = Copy->getArg(Parameter.getArgNo());
            Copy->getArg(Parameter.getArgNo())->setName(Parameter.getName());
        }
        for (const BasicBlock &Block : Original)
            Copies[&Block] = CloneBasicBlock(&Block, Copies, "", Copy);
        stripDebugInfo(*Copy);
        return Copy;
    }

    // It matters to a caller that there is a body. This one may do whatever the real one does.
    void addUnknownBody(Function &Copy) {
        LLVMContext &Context = Part.getContext();
        FunctionCallee Unknown = Part.getOrInsertFunction(
            "assay.left.out", FunctionType::get(Type::getVoidTy(Context), true));
        BasicBlock *Entry = BasicBlock::Create(Context, "", &Copy);
        SmallVector<Value *> Arguments(make_pointer_range(Copy.args()));
        CallInst *Call =
            CallInst::Create(Copy.getFunctionType(), Unknown.getCallee(), Arguments, "", Entry);
        ReturnInst::Create(Context, Call->getType()->isVoidTy() ? nullptr : Call, Entry);
    }

    // Shared metadata names the original of a global, which must have a namesake here.
    void addGlobalsOf(const MDNode &Node) {
        for (const Metadata *Operand : Node.operands())
            if (const auto *Wrapped = dyn_cast_or_null<ConstantAsMetadata>(Operand))
                if (!isa<ConstantData>(Wrapped->getValue()))
                    add(Wrapped->getValue());
    }

    void copyAttachments(const GlobalObject &Original, GlobalObject &Copy) {
        SmallVector<std::pair<unsigned, MDNode *>> Attachments;
        Original.getAllMetadata(Attachments);
        for (auto [Kind, Node] : Attachments) {
            if (Kind == LLVMContext::MD_dbg)
                continue;
            Copy.addMetadata(Kind, *Node);
            addGlobalsOf(*Node);
        }
    }

    void fillFunction(const Function &Original, Function &Copy) {
        RemapFunction(Copy, Copies, SharesMetadata, nullptr, this);
        if (Copy.empty() && !Original.isDeclaration())
            addUnknownBody(Copy);
        SmallVector<std::pair<unsigned, MDNode *>> Attachments;
        for (const BasicBlock &Block : Copy) {
            for (const Instruction &Each : Block) {
                Each.getAllMetadataOtherThanDebugLoc(Attachments);
                for (const auto &Attachment : Attachments)
                    addGlobalsOf(*Attachment.second);
            }
        }
    }

    void fill(const GlobalValue &Original, GlobalValue &Copy) {
        if (auto *Code = dyn_cast<Function>(&Copy))
            fillFunction(cast<Function>(Original), *Code);
        else if (auto *Alias = dyn_cast<GlobalAlias>(&Copy))
            Alias->setAliasee(add(cast<GlobalAlias>(Original).getAliasee()));
        else if (auto *Indirect = dyn_cast<GlobalIFunc>(&Copy))
            Indirect->setResolver(add(cast<GlobalIFunc>(Original).getResolver()));
        else if (!Original.isDeclaration())
            cast<GlobalVariable>(Copy).setInitializer(
                add(cast<GlobalVariable>(Original).getInitializer()));
        if (auto *Object = dyn_cast<GlobalObject>(&Copy))
            copyAttachments(cast<GlobalObject>(Original), *Object);
    }

    Module Part;
    const Selection &Chosen;
    Names &Naming;
    ValueToValueMapTy Copies;
    std::vector<const GlobalValue *> Met;
};

} // namespace

std::string printExcerpt(const Module &Whole, Selection &Chosen, Names &Naming) {
    Copier Copy(Whole, Chosen, Naming);
    for (const std::string &Name : Chosen.Globals)
        if (const GlobalValue *Global = Naming.find(Whole, Name))
            Copy.add(Global);
    if (Chosen.IsWhole)
        for (const GlobalValue &Global : Whole.global_values())
            Copy.add(&Global);
    return Copy.finish(Chosen.Globals);
}
