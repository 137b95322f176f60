#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace serpentine;

namespace {

struct Include {
    QString file;    ///< From the project's root.
    QString header;  ///< With its angle brackets, but without quotes.
    QString through; ///< The header that brings it in, unless the file names it itself.
};

QStringList sourceFiles(const QStringList& patterns) {
    QStringList paths;
    for (const char* layer : {"app", "core", "editor", "resources"})
        for (QDirIterator files(QDir(SOURCE_DIR).filePath(layer), patterns, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();)
            paths << files.next();
    return paths;
}

/// Only these may name both games, so includes are not followed through them.
const QStringList meetingPoints{"core/session/file_formats.h", "resources/art/board_picture.h"};

QList<Include> directIncludes() {
    const QRegularExpression directive("^ *# *include *\"?([^\"\\s]+)",
                                       QRegularExpression::MultilineOption);
    const QDir root(SOURCE_DIR);
    QList<Include> includes;
    for (const QString& path : sourceFiles({"*.h", "*.cpp"}))
        for (const auto& match : directive.globalMatch(QString::fromUtf8(contentsOf(path))))
            includes += {root.relativeFilePath(path), match.captured(1)};
    return includes;
}

/// With all that comes in through the project's own headers.
QList<Include> allIncludes() {
    QList<Include> includes = directIncludes();
    QMultiHash<QString, QString> headersOf;
    QSet<std::pair<QString, QString>> seen;
    for (const Include& include : std::as_const(includes)) {
        headersOf.insert(include.file, include.header);
        seen.insert({include.file, include.header});
    }
    for (qsizetype next = 0; next < includes.size(); ++next)
        if (const Include outer = includes[next]; !meetingPoints.contains(outer.header))
            for (const QString& header : headersOf.values(outer.header))
                if (!seen.contains({outer.file, header})) {
                    seen.insert({outer.file, header});
                    includes += {outer.file, header, outer.header};
                }
    return includes;
}

QStringList foldersIn(const QString& folder) {
    return QDir(QDir(SOURCE_DIR).filePath(folder)).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
}

QStringList filesWith(const QString& pattern) {
    const QRegularExpression wanted(pattern);
    QStringList files;
    for (const QString& file : sourceFiles({"*.h", "*.cpp"}))
        if (QString::fromUtf8(contentsOf(file)).contains(wanted))
            files << QFileInfo(file).fileName();
    files.sort();
    return files;
}

} // namespace

class LayeringTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noFileIncludesWhatItMustNot_data() {
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("forbidden");
        QTest::addColumn<QString>("example");
        const auto rule = [](const char* name, const QString& files, const QString& forbidden,
                             const QString& example) {
            QTest::newRow(name) << files << forbidden << example;
        };
        rule("includes start at the root", "",
             "^(?!<|app/|core/|editor/|resources/|.*[.]moc$)|[.][.]/", "core/../app/x.h");
        rule("the editor does not see the app", "^editor/", "^app/", "app/x.h");
        rule("resources see neither", "^resources/", "^(app|editor)/", "editor/x.h");
        rule("the core sees nothing above it", "^core/", "^(app|editor|resources)/",
             "resources/x.h");
        rule("the app sees the editor as one page", "^app/", "^editor/(?!editor_page[.]h)",
             "editor/tools/x.h");
        QStringList above = foldersIn("app");
        for (const char* folder : {"platform", "data", "net", "sound", "input", "settings", "ui",
                                   "game", "games", "screens", "shell"}) {
            QVERIFY(above.removeOne(folder));
            rule(qPrintable(QString("app/%1 uses only what is below it").arg(folder)),
                 QString("^app/%1/").arg(folder), "^app/(" + above.join(u'|') + ")/",
                 "app/cli/x.h");
        }
        QCOMPARE(above, QStringList{"cli"});
        for (const QString& screen : foldersIn("app/screens"))
            rule(qPrintable("no other screen is seen from " + screen),
                 "^app/screens/" + screen + '/', "^app/screens/(?!" + screen + "/).*/",
                 "app/screens/other/x.h");
        rule("rules know no format, bot or check", "^core/(gems|snake)/(rules|engine|twists)/",
             "/(formats|search|bots|checks)/", "core/snake/bots/x.h");
        rule("the core has no Qt", "^core/", "^<[Qq](?!ueue>)", "<QString>");
        rule("the core has no files, threads or unportable chance", "^core/",
             "^<(cstdio|ctime|filesystem|fstream|future|iostream|random|thread)>", "<random>");
        rule("the base knows no game", "^core/base/", "^core/(?!base/)", "core/gems/x.h");
        rule("rules know no session or signal", "^core/(base|gems|snake)/",
             "^(core/session|<boost/signals2)", "<boost/signals2/signal.hpp>");
        rule("only a stage's header brings Boost.Signals2 into the window",
             "^(app|editor|resources)/(?!.*_stage[.]h).*[.]h$", "^<boost/signals2",
             "<boost/signals2/signal.hpp>");
        rule("the shell knows no game", "^app/(?!games/|cli/|main)",
             "^(app|core/session)/.*(gems|snake)/", "app/games/gems/x.h");
        rule("stages receive intents, not keys", "^app/.*(_stage|/stage[.]|_input|_controls)",
             "^<QKeyEvent|^app/input/keyboard", "<QKeyEvent>");
        rule("Gems does not see Snake", "/gems/", "/snake/", "core/snake/x.h");
        rule("Snake does not see Gems", "/snake/", "/gems/", "core/gems/x.h");
        rule("only the store uses Qt Sql", "^(?!app/data/)", "^<Qt?Sql", "<QSqlQuery>");
        rule("the store knows no screen", "^app/data/", "^app/(?!data/)", "app/screens/x.h");
        rule("the store needs no window", "^app/data/", "^resources/(?!files/|jobs/|sharing/)",
             "resources/art/x.h");
        rule("files need no window", "^resources/(files|sharing)/",
             "^resources/(?!files/|sharing/)", "resources/art/x.h");
        rule("only the sockets' folder opens sockets or seals", "^(?!app/net/sockets/)",
             "^<(enet/|sodium|QUdp|QTcp|QHostInfo|QNetwork)", "<enet/enet.h>");
        rule("the window gets its network from main", "^app/(?!net/sockets/|cli/|main)",
             "^app/net/sockets/", "app/net/sockets/x.h");
        rule("the protocol knows no game", "^core/net/", "/(gems|snake)/", "core/snake/x.h");
        rule("threads come from the executor", "^(?!resources/jobs/)",
             "^<(QtConcurrent|QFuture|QPromise|QThreadPool|future>|thread>)", "<QFutureWatcher>");
    }

    void noFileIncludesWhatItMustNot() {
        QFETCH(QString, files);
        QFETCH(QString, forbidden);
        QFETCH(QString, example);
        const QRegularExpression filePattern(files);
        const QRegularExpression headerPattern(forbidden);
        QVERIFY(example.contains(headerPattern));

        int checked = 0;
        QStringList breaches;
        for (const auto& [file, header, through] : includes_) {
            if (!file.contains(filePattern))
                continue;
            ++checked;
            if (header.contains(headerPattern))
                breaches +=
                    file + " includes " + header + (through.isEmpty() ? "" : " through " + through);
        }
        QVERIFY(checked > 0);
        QVERIFY2(breaches.isEmpty(), qPrintable(breaches.join(u'\n')));
    }

    // The linker would silently give both the same constructor and destructor.
    void noTwoHeadersDefineTheSameClass() {
        const QRegularExpression definition(
            R"(^namespace ([\w:]+) \{|^(?:struct|class) (\w+)(?: [^;\n]*)?\{)",
            QRegularExpression::MultilineOption);
        QMap<QString, QString> homes;
        for (const QString& file : sourceFiles({"*.h"})) {
            QString scope;
            for (const auto& match : definition.globalMatch(QString::fromUtf8(contentsOf(file)))) {
                if (match.hasCaptured(1))
                    scope = match.captured(1).startsWith("serpentine") ? match.captured(1) : scope;
                else
                    QCOMPARE(std::exchange(homes[scope + "::" + match.captured(2)], file),
                             QString());
            }
        }
        QVERIFY(homes.contains("serpentine::Roster"));
    }

    void eachOfTheseHasOneHome_data() {
        QTest::addColumn<QString>("pattern");
        QTest::addColumn<QStringList>("homes");
        const auto row = [](const char* name, const QString& pattern, const QStringList& homes) {
            QTest::newRow(name) << pattern << homes;
        };
        row("shortcuts that macOS takes",
            R"(Qt::CTRL \| (Qt::SHIFT \| )?Qt::Key_(H|M|Space|Tab|Backtab|QuoteLeft)\b|Qt::Key_F11)",
            {"system_keys.h"});
        row("file dialogs", R"(new QFileDialog|QFileDialog \w+[({]|QFileDialog::get)",
            {"file_dialogs.cpp"});
        row("saving a file", "QSaveFile file|fs::rename", {"file_writing.cpp"});
        row("message boxes", R"(new QMessageBox|QMessageBox \w+[({]|QMessageBox::[a-z]\w+\()",
            {"message_box.cpp"});
        // The first is SQL's, and a drag cannot be had without a loop.
        row("event loops", R"(\bexec\(|QEventLoop|processEvents)",
            {"database.cpp", "library_view.cpp", "main.cpp"});
        row("casting a session", R"(_cast<[^>]*Session)",
            {"game_plugin.h", "gems_session.h", "snake_session.h"});
        row("letting a tick pass", R"(ession_?(\.|->)tick\(\))", {"driver.cpp"});
    }

    void eachOfTheseHasOneHome() {
        QFETCH(QString, pattern);
        QFETCH(QStringList, homes);
        QCOMPARE(filesWith(pattern), homes);
    }

    // MinGW frees such a variable before it runs its destructor, which then crashes the program.
    void nothingIsThreadLocal() { QCOMPARE(filesWith(R"(\bthread_local\b)"), QStringList()); }

    void testsMirrorTheTreeAndFoldersFitAGlance() {
        const QDir root(SOURCE_DIR);
        QMap<QString, int> files;
        for (const QString& file : sourceFiles({"*.h", "*.cpp"}))
            ++files[root.relativeFilePath(QFileInfo(file).path())];
        for (const auto& [folder, count] : files.asKeyValueRange())
            QVERIFY2(count <= 33, qPrintable(folder));
        for (const QString layer : {"app", "core", "editor", "resources"})
            for (QDirIterator tests(root.filePath("tests/" + layer), {"*_test.*"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 tests.hasNext();) {
                const QString folder = root.relativeFilePath(tests.nextFileInfo().path());
                QVERIFY2(root.exists(folder.section(u'/', 1)), qPrintable(folder));
            }
    }

    void filesAndTheCommandLineUseQtCoreAlone() {
        int checked = 0;
        for (const auto& [file, header, through] : includes_) {
            if (!header.startsWith("<Q") ||
                !(file.startsWith("app/cli/") || file.startsWith("resources/files/")))
                continue;
            ++checked;
            const QString name = header.sliced(1).chopped(1);
            QVERIFY2(QFile::exists(QT_CORE_HEADERS "/" + name),
                     qPrintable(file + " includes " + header));
        }
        QVERIFY(checked > 0);
    }

private:
    const QList<Include> includes_ = allIncludes();
};

SERPENTINE_TEST(LayeringTest)
#include "layering_test.moc"
