// Two passes that turn `select i1 %a, i1 %b, i1 false` into an `and`.
//
// select-to-and is wrong on purpose. When %a is false the select ignores %b, but `and` is poison
// whenever %b is. select-to-and-frozen repairs that by freezing %b.
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/PassManager.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Plugins/PassPlugin.h"

namespace {

using namespace llvm;
using namespace llvm::PatternMatch;

class SelectToAnd : public PassInfoMixin<SelectToAnd> {
  public:
    explicit SelectToAnd(bool freezes) : freezes(freezes) {
    }

    PreservedAnalyses run(Function &function, FunctionAnalysisManager & /*analyses*/) const {
        bool changed = false;
        for (Instruction &instruction : make_early_inc_range(instructions(function)))
            changed |= rewrite(instruction);
        return changed ? PreservedAnalyses::none() : PreservedAnalyses::all();
    }

  private:
    bool rewrite(Instruction &select) const {
        Value *a = nullptr, *b = nullptr;
        if (!match(&select, m_Select(m_Value(a), m_Value(b), m_Zero())) ||
            a->getType() != b->getType())
            return false;
        IRBuilder<> builder(&select);
        select.replaceAllUsesWith(builder.CreateAnd(a, freezes ? builder.CreateFreeze(b) : b));
        select.eraseFromParent();
        return true;
    }

    bool freezes;
};

bool addPass(StringRef name, FunctionPassManager &passes,
             ArrayRef<PassBuilder::PipelineElement> /*nested*/) {
    bool freezes = name == "select-to-and-frozen";
    if (!freezes && name != "select-to-and")
        return false;
    passes.addPass(SelectToAnd(freezes));
    return true;
}

} // namespace

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
    return {LLVM_PLUGIN_API_VERSION, "SelectToAnd", "1",
            [](PassBuilder &builder) { builder.registerPipelineParsingCallback(addPass); }};
}
