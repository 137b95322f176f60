#include "core/gems/formats/design_text.h"
#include "core/gems/search/solver.h"
#include "tests/core/gems/stored_boards.h"
#include "tests/support/suite.h"

#include <algorithm>
#include <array>
#include <deque>
#include <memory_resource>
#include <ranges>
#include <utility>

using namespace serpentine;
using namespace serpentine::gems;

namespace {

Design hardPuzzle(const QString& name) {
    return *parseDesign(projectFile("tests/data/gems/hard/" + name.toStdString() + ".gems"));
}

QString summaryOf(const Solution& solution) {
    constexpr std::array verdicts{"solved", "impossible", "unknown"};
    QStringList words{verdicts[static_cast<std::size_t>(solution.verdict)],
                      QString::number(solution.nodes)};
    for (const Move move : solution.moves)
        words += QString::fromStdString(moveName(move));
    return words.join(u' ') + (solution.shortest ? " shortest" : "");
}

/// Runs the jobs as far ahead as it can, the newest first.
struct BackwardPipeline : Pipeline {
    std::deque<std::function<void()>> jobs;
    std::size_t mostAhead = 0;

    void add(std::function<void()> job) override { jobs.push_back(std::move(job)); }
    void finishOldest() override {
        mostAhead = std::max(mostAhead, jobs.size());
        if (jobs.front())
            for (auto& job : jobs | std::views::reverse)
                std::exchange(job, {})();
        jobs.pop_front();
    }
};

class MeteredMemory : public std::pmr::memory_resource {
public:
    std::size_t held = 0;
    std::size_t peak = 0;

private:
    void* do_allocate(std::size_t bytes, std::size_t alignment) override {
        peak = std::max(peak, held += bytes);
        return std::pmr::new_delete_resource()->allocate(bytes, alignment);
    }
    void do_deallocate(void* block, std::size_t bytes, std::size_t alignment) override {
        held -= bytes;
        std::pmr::new_delete_resource()->deallocate(block, bytes, alignment);
    }
    bool do_is_equal(const memory_resource& other) const noexcept override {
        return this == &other;
    }
};

} // namespace

class GemsHardPuzzlesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// What a seed generates depends on the count of nodes, so a quicker search must keep it.
    void theMovesAndTheNodesNeverChange_data() {
        QTest::addColumn<QString>("summary");
        QTest::newRow("solvable-1")
            << "solved 894977 b6-c6 b4-c4 b6-c6 f3-f4 d6-d7 d6-e6 f6-g6 g5-g6 d7-d8 d6-d7 shortest";
        QTest::newRow("impossible-1") << "impossible 496022";
        QTest::newRow("solvable-3")
            << "solved 471274 f5-g5 c5-c6 a8-b8 b8-c8 c8-d8 e7-e8 e7-e8 shortest";
        QTest::newRow("impossible-3") << "impossible 219952";
        QTest::newRow("impossible-5") << "impossible 275764";
    }

    void theMovesAndTheNodesNeverChange() {
        QTEST(summaryOf(solve(hardPuzzle(QTest::currentDataTag()))), "summary");
    }

    void sharingTheWorkChangesNothing_data() {
        QTest::addColumn<qint64>("nodes");
        QTest::addColumn<int>("mebibytes");
        QTest::newRow("solvable-3") << qint64{1'000'000} << 64;
        QTest::newRow("impossible-5") << qint64{1'000'000} << 64;
        QTest::newRow("solvable-5") << qint64{400'000} << 64;
        QTest::newRow("beyond-memory-1") << qint64{1'000'000} << 16;
    }

    void sharingTheWorkChangesNothing() {
        QFETCH(const qint64, nodes);
        QFETCH(const int, mebibytes);
        const Design design = hardPuzzle(QTest::currentDataTag());
        SolverLimits limits{.nodes = nodes,
                            .memoryBytes = static_cast<std::size_t>(mebibytes) << 20};
        const QString alone = summaryOf(solve(design, limits));

        BackwardPipeline pipeline;
        limits.pipeline = &pipeline;
        QCOMPARE(summaryOf(solve(design, limits)), alone);
        QVERIFY(pipeline.mostAhead > 10 && pipeline.jobs.empty());
    }

    void itFillsItsMemoryAndNoMore() {
        constexpr std::size_t allowed = std::size_t{16} << 20;
        for (const char* name : {"beyond-memory-1", "beyond-memory-2"}) {
            MeteredMemory memory;
            QVERIFY(!solve(hardPuzzle(name), {.memoryBytes = allowed, .memory = &memory}).shortest);
            QVERIFY2(memory.peak <= allowed && memory.peak > allowed * 2 / 3,
                     qPrintable(QString::number(memory.peak)));
            QCOMPARE(memory.held, 0U);
        }
    }
};

SERPENTINE_TEST(GemsHardPuzzlesTest)
#include "gems_hard_puzzles_test.moc"
