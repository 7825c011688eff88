// A pass plugin that adds no pass. It writes the IR around each step that changes something, in the
// form of LLVM's own dumps, to standard error or to a file in the folder $ASSAY_STEPS.
#include "Excerpt.h"

#include "llvm/Analysis/LazyCallGraph.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Plugins/PassPlugin.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

using namespace llvm;

namespace {

// The inliner may go on into the callees of a callee. Those are kept up to this many instructions.
constexpr unsigned IndirectCalleeAllowance = 5000;

// Tells whether a pass that claims to have changed nothing is right. It is much cheaper than
// printing.
hash_code fingerprint(const Function &Code) {
    hash_code Hash = hash_combine(Code.getAttributes().getRawPointer(), Code.getLinkage());
    SmallVector<std::pair<unsigned, MDNode *>> Attachments;
    SmallVector<uintptr_t, 1024> Words;
    auto Add = [&Words](const void *Pointer) {
        Words.push_back(reinterpret_cast<uintptr_t>(Pointer));
    };
    for (const Instruction &Each : instructions(Code)) {
        Add(&Each);
        Add(Each.getParent());
        Words.append({Each.getOpcode(), Each.getRawSubclassOptionalData(), Each.isVolatile()});
        for (const Value *Operand : Each.operand_values())
            Add(Operand);
        Each.getAllMetadataOtherThanDebugLoc(Attachments);
        for (const auto &Attachment : Attachments)
            Add(Attachment.second);
        Attachments.clear();
        if (const auto *Call = dyn_cast<CallBase>(&Each))
            Add(Call->getAttributes().getRawPointer());
        else if (const auto *Comparison = dyn_cast<CmpInst>(&Each))
            Words.push_back(Comparison->getPredicate());
        else if (isa<LoadInst, StoreInst>(Each))
            Words.push_back(getLoadStoreAlignment(&Each).value());
    }
    return hash_combine(Hash, hash_combine_range(Words.begin(), Words.end()));
}

struct Snapshot {
    const Module *Whole;
    std::string Unit;
    Selection Chosen;
    std::string Text;
    hash_code Fingerprint;
};

class Recorder {
  public:
    explicit Recorder(PassInstrumentationCallbacks &Callbacks) : Callbacks(Callbacks) {
    }

    void before(StringRef Pass, const Any &Unit) {
        Running.push_back(isContainer(Pass) ? nullptr : snapshotOf(Pass, Unit));
    }

    void after(StringRef Pass, const PreservedAnalyses &Preserved) {
        std::shared_ptr<const Snapshot> Before = Running.pop_back_val();
        if (!Before ||
            (Preserved.areAllPreserved() && fingerprintOf(*Before) == Before->Fingerprint))
            return;
        std::shared_ptr<const Snapshot> After = take(*Before->Whole, Before->Unit, Before->Chosen);
        if (After->Text == Before->Text)
            return;
        if (Before != LastWritten)
            write("Before", Pass, *Before);
        write("After", Pass, *After);
        if (Before == OfFunction)
            OfFunction = After;
        LastWritten = After;
    }

  private:
    static bool isContainer(StringRef Pass) {
        return isSpecialPass(Pass,
                             {"PassManager", "PassAdaptor", "AnalysisManagerProxy", "RepeatedPass",
                              "ModuleInlinerWrapperPass", "CoroConditionalWrapper",
                              "RequireAnalysisPass", "InvalidateAnalysisPass", "VerifierPass",
                              "PrintModulePass", "BitcodeWriterPass"});
    }

    hash_code fingerprintOf(const Snapshot &State) const {
        hash_code Hash(0);
        if (State.Chosen.IsWhole)
            for (const Function &Code : *State.Whole)
                Hash = hash_combine(Hash, fingerprint(Code));
        for (StringRef Name : State.Chosen.Bodies.keys())
            if (const auto *Code = dyn_cast_or_null<Function>(Naming.find(*State.Whole, Name)))
                Hash = hash_combine(Hash, fingerprint(*Code));
        return Hash;
    }

    std::shared_ptr<const Snapshot> take(const Module &Whole, std::string Unit, Selection Chosen) {
        auto State = std::make_shared<Snapshot>(
            Snapshot{&Whole, std::move(Unit), std::move(Chosen), {}, {}});
        State->Text = printExcerpt(Whole, State->Chosen, Naming);
        State->Fingerprint = fingerprintOf(*State);
        return State;
    }

    bool choose(Selection &Chosen, const Function &Code) {
        bool IsNew = !Code.isDeclaration() && Chosen.Bodies.insert(Naming.of(Code)).second;
        if (IsNew)
            Chosen.Globals.push_back(Naming.of(Code));
        return IsNew;
    }

    // Passes follow each other on one function, so one step's end is the next one's start.
    std::shared_ptr<const Snapshot> snapshotOf(const Function &Code) {
        if (!OfFunction || OfFunction->Whole != Code.getParent() ||
            OfFunction->Unit != Naming.of(Code)) {
            Selection Chosen;
            choose(Chosen, Code);
            OfFunction = take(*Code.getParent(), Naming.of(Code), std::move(Chosen));
        }
        return OfFunction;
    }

    void chooseCallees(Selection &Chosen, std::vector<const Function *> Callers) {
        size_t Direct = Callers.size();
        unsigned Spent = 0;
        for (size_t Next = 0; Next < Callers.size() && Spent < IndirectCalleeAllowance; Next++) {
            for (const Instruction &Each : instructions(*Callers[Next])) {
                const auto *Call = dyn_cast<CallBase>(&Each);
                const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
                if (!Callee || !choose(Chosen, *Callee))
                    continue;
                Callers.push_back(Callee);
                Spent += Next < Direct ? 0 : Callee->getInstructionCount();
            }
        }
    }

    void chooseCallers(Selection &Chosen, const Function &Callee) {
        for (const User *Each : Callee.users())
            if (const auto *Call = dyn_cast<CallBase>(Each))
                choose(Chosen, *Call->getFunction());
    }

    std::shared_ptr<const Snapshot> snapshotOf(StringRef Pass,
                                               const LazyCallGraph::SCC &Component) {
        Selection Chosen;
        std::vector<const Function *> Members;
        for (const LazyCallGraph::Node &Member : Component) {
            Members.push_back(&Member.getFunction());
            choose(Chosen, Member.getFunction());
        }
        // These three read the attributes of callees and leave callers alone.
        bool StaysInside = is_contained(
            {"PostOrderFunctionAttrsPass", "CoroSplitPass", "OpenMPOptCGSCCPass"}, Pass);
        bool Promotes = Pass == "ArgumentPromotionPass", Inlines = Pass == "InlinerPass";
        if (!StaysInside && !Promotes)
            chooseCallees(Chosen, Members);
        for (const Function *Member : Members)
            if (!StaysInside && !Inlines && (!Promotes || Member->hasLocalLinkage()))
                chooseCallers(Chosen, *Member);
        return take(*Members.front()->getParent(), Component.getName(), std::move(Chosen));
    }

    std::shared_ptr<const Snapshot> snapshotOf(StringRef Pass, const Any &Unit) {
        if (const auto *const *Code = any_cast<const Function *>(&Unit))
            return snapshotOf(**Code);
        if (const auto *const *Cycle = any_cast<const Loop *>(&Unit))
            return snapshotOf(*(*Cycle)->getHeader()->getParent());
        OfFunction = nullptr;
        if (const auto *const *Component = any_cast<const LazyCallGraph::SCC *>(&Unit))
            return snapshotOf(Pass, **Component);
        if (const auto *const *Whole = any_cast<const Module *>(&Unit))
            return take(**Whole, "[module]", {{}, {}, true});
        return nullptr;
    }

    // One build may compile many files of one name.
    void open(StringRef Folder, StringRef Source) {
        std::error_code Error = sys::fs::create_directories(Folder);
        for (unsigned Copy = 1; Copy == 1 ? !Error : Error == std::errc::file_exists; Copy++) {
            std::string Path = (Folder + "/" + sys::path::filename(Source)).str() +
                               (Copy > 1 ? "." + std::to_string(Copy) : "") + ".steps";
            File = std::make_unique<raw_fd_ostream>(Path, Error, sys::fs::CD_CreateNew);
        }
        if (Error)
            reportFatalUsageError("assay: cannot write steps to " + Folder + ": " +
                                  Error.message());
    }

    void write(StringRef When, StringRef Pass, const Snapshot &State) {
        const char *Folder = getenv("ASSAY_STEPS");
        if (Folder && *Folder && !File)
            open(Folder, State.Whole->getSourceFileName());
        raw_ostream &Out = File ? *File : errs();
        if (!LastWritten && When == "Before")
            Out << "*** Steps of LLVM " << LLVM_VERSION_MAJOR << ", schema 1 ***\n";
        StringRef Name = Callbacks.getPassNameForClassName(Pass);
        Out << "*** IR Dump " << When << " " << (Name.empty() ? Pass : Name) << " on ";
        Out.write_escaped(State.Unit) << " ***\n" << State.Text;
        Out.flush();
    }

    PassInstrumentationCallbacks &Callbacks;
    Names Naming;
    SmallVector<std::shared_ptr<const Snapshot>> Running; // null for a pass that only runs others
    std::shared_ptr<const Snapshot> OfFunction, LastWritten;
    std::unique_ptr<raw_fd_ostream> File;
};

void watch(PassBuilder &Builder) {
    PassInstrumentationCallbacks *Callbacks = Builder.getPassInstrumentationCallbacks();
    if (!Callbacks)
        return;
    auto Steps = std::make_shared<Recorder>(*Callbacks);
    Callbacks->registerBeforeNonSkippedPassCallback(
        [Steps](StringRef Pass, const Any &Unit) { Steps->before(Pass, Unit); });
    Callbacks->registerAfterPassCallback(
        [Steps](StringRef Pass, const Any &, const PreservedAnalyses &Preserved) {
            Steps->after(Pass, Preserved);
        });
    Callbacks->registerAfterPassInvalidatedCallback(
        [Steps](StringRef Pass, const PreservedAnalyses &) {
            Steps->after(Pass, PreservedAnalyses::none());
        });
}

} // namespace

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
    return {LLVM_PLUGIN_API_VERSION, "assay-steps", "1", watch};
}
