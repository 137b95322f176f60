#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace serpentine;

namespace {

struct Include {
    QString file;   ///< From the project's root.
    QString header; ///< With its angle brackets, but without quotes.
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

QList<Include> allIncludes() {
    const QRegularExpression directive("^ *# *include *\"?([^\"\\s]+)",
                                       QRegularExpression::MultilineOption);
    const QDir root(SOURCE_DIR);
    QList<Include> includes;
    for (const QString& path : sourceFiles({"*.h", "*.cpp"}))
        for (const auto& match : directive.globalMatch(QString::fromUtf8(contentsOf(path))))
            includes += {root.relativeFilePath(path), match.captured(1)};
    return includes;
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
        rule("the core has no Qt", "^core/", "^<[Qq](?!ueue>)", "<QString>");
        rule("the core has no files, threads or unportable chance", "^core/",
             "^<(cstdio|ctime|filesystem|fstream|future|iostream|random|thread)>", "<random>");
        rule("the base knows no game", "^core/base/", "^core/(?!base/)", "core/gems/x.h");
        rule("rules know no session or signal", "^core/(base|gems|snake)/",
             "^(core/session|<boost/signals2)", "<boost/signals2/signal.hpp>");
        rule("only a stage's header brings Boost.Signals2 into the window",
             "^(app|editor|resources)/(?!.*_stage[.]h).*[.]h$",
             "^<boost/signals2|^core/session/(playback|session|.*_session|.*/pilots)[.]h",
             "core/session/gems/gems_session.h");
        rule("the shell knows no game", "^app/(data|history|menu|pages|play|progress|shell)/",
             "/(gems|snake)/", "app/gems/gems_plugin.h");
        rule("stages receive intents, not keys", "^app/.*(stage|_input)[.]",
             "^<QKey|^app/play/keyboard", "<QKeyEvent>");
        rule("Gems does not see Snake", "/gems/", "/snake/", "core/snake/x.h");
        rule("Snake does not see Gems", "/snake/", "/gems/", "core/gems/x.h");
        rule("only the store uses Qt Sql", "^(?!app/data/)", "^<Qt?Sql", "<QSqlQuery>");
        rule("the store knows no screen", "^app/data/", "^app/(?!data/)", "app/history/x.h");
        rule("the store needs no window", "^app/data/", "^resources/(?!files/)",
             "resources/art/x.h");
        rule("files need no window", "^resources/(files|sharing)/",
             "^resources/(?!files/|sharing/)", "resources/art/x.h");
        rule("searches run in a BackgroundJob", "^(?!resources/jobs/)",
             "^<(QtConcurrentRun|QFuture|QPromise)", "<QFutureWatcher>");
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
        for (const auto& [file, header] : includes_) {
            if (!file.contains(filePattern))
                continue;
            ++checked;
            if (header.contains(headerPattern))
                breaches += file + " includes " + header;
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

    void shortcutsThatMacOsTakesComeFromOneHeader() {
        const QRegularExpression taken(
            R"(Qt::CTRL \| (Qt::SHIFT \| )?Qt::Key_(H|M|Space|Tab|Backtab|QuoteLeft)\b|Qt::Key_F11)");
        QStringList files;
        for (const QString& file : sourceFiles({"*.h", "*.cpp"}))
            if (QString::fromUtf8(contentsOf(file)).contains(taken))
                files << QFileInfo(file).fileName();
        QCOMPARE(files, QStringList{"system_keys.h"});
    }

    void everySaveGoesThroughOneDialogAndOneFunction() {
        for (const auto& [call, home] : {std::pair("AcceptSave|getSaveFileName", "save_dialog.cpp"),
                                         {"QSaveFile file|fs::rename", "file_writing.cpp"}}) {
            QStringList files;
            for (const QString& file : sourceFiles({"*.h", "*.cpp"}))
                if (QString::fromUtf8(contentsOf(file)).contains(QRegularExpression(call)))
                    files << QFileInfo(file).fileName();
            QCOMPARE(files, QStringList{home});
        }
    }

    void filesAndTheCommandLineUseQtCoreAlone() {
        int checked = 0;
        for (const auto& [file, header] : includes_) {
            if (!header.startsWith("<Q") ||
                !(file.startsWith("app/cli/") || file.startsWith("resources/files/")))
                continue;
            ++checked;
            const QString name = header.sliced(1).chopped(1);
            QVERIFY2(name.startsWith("QtConcurrent") || QFile::exists(QT_CORE_HEADERS "/" + name),
                     qPrintable(file + " includes " + header));
        }
        QVERIFY(checked > 0);
    }

private:
    const QList<Include> includes_ = allIncludes();
};

SERPENTINE_TEST(LayeringTest)
#include "layering_test.moc"
