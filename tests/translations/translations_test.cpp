#include "app/settings/language.h"
#include "resources/files/words/prose.h"
#include "tests/support/scratch_folder.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QSet>
#include <QXmlStreamReader>

using namespace serpentine;

namespace {

struct Message {
    QString context;
    QString source;
    QString comment; ///< Tells apart two meanings of one source.
    bool plural = false;
    bool finished = false;
    QStringList forms;

    QString name() const {
        return QStringList{context, source, comment, plural ? "(plural)" : ""}.join(u' ').trimmed();
    }
};

void readTranslation(QXmlStreamReader& xml, Message& message) {
    message.finished = !xml.attributes().hasAttribute("type");
    if (!message.plural) {
        message.forms += xml.readElementText();
        return;
    }
    while (xml.readNextStartElement())
        message.forms += xml.readElementText();
}

QList<Message> messagesIn(const QString& path) {
    QXmlStreamReader xml(contentsOf(path));
    QList<Message> messages;
    QString context;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"message") {
            Message& message = messages.emplace_back();
            message.context = context;
            message.plural = xml.attributes().hasAttribute("numerus");
        } else if (xml.name() == u"source") {
            messages.last().source = xml.readElementText();
        } else if (xml.name() == u"comment") {
            messages.last().comment = xml.readElementText();
        } else if (xml.name() == u"translation") {
            readTranslation(xml, messages.last());
        }
    }
    if (xml.hasError())
        qFatal("Cannot read %s: %s", qPrintable(path), qPrintable(xml.errorString()));
    return messages;
}

QList<Message> catalogue(const QString& language) {
    return messagesIn(SOURCE_DIR "/translations/serpentine_" + language + ".ts");
}

/// The placeholders and the accelerator's mark, which a translation may move but must keep.
QStringList marksIn(const QString& text) {
    static const QRegularExpression mark(R"(%L?(\d+|n)|&(?=\p{L}))");
    QStringList marks;
    for (const auto& match : mark.globalMatch(text))
        marks += match.captured();
    marks.sort();
    return marks;
}

bool hasBracketedPlural(const QString& text) {
    return text.contains("(s)", Qt::CaseInsensitive);
}

QStringList sourceFiles() {
    QStringList paths;
    for (const char* folder : {SOURCE_DIR "/app", SOURCE_DIR "/editor", SOURCE_DIR "/resources"})
        for (QDirIterator files(folder, {"*.h", "*.cpp"}, QDir::Files,
                                QDirIterator::Subdirectories);
             files.hasNext();)
            paths << files.next();
    return paths;
}

/// The contexts that tr() asks for at run time: Q_OBJECT gives the class with its namespace, and
/// Q_DECLARE_TR_FUNCTIONS gives its argument.
QSet<QString> declaredContexts() {
    const QRegularExpression declaration(
        R"(class (\w+)[^;{]*\{\s*Q_OBJECT|Q_DECLARE_TR_FUNCTIONS\(([\w:]+)\))");
    QSet<QString> contexts;
    for (const QString& path : sourceFiles()) {
        const QString code = QString::fromUtf8(contentsOf(path));
        for (const auto& match : declaration.globalMatch(code))
            contexts +=
                match.hasCaptured(1) ? "serpentine::" + match.captured(1) : match.captured(2);
    }
    return contexts;
}

void addLanguages() {
    QTest::addColumn<QString>("language");
    for (const QString& code : Language::codes())
        QTest::newRow(qPrintable(code)) << code;
}

/// Qt keeps each language's rule to itself, but lupdate leaves room for as many forms as it has.
qsizetype pluralFormsOf(const QString& language) {
    const ScratchFolder folder;
    const QString source = folder.add("a.cpp", R"(QObject::tr("%n gems", nullptr, 1);)");
    const QString empty = folder.filePath("a.ts");
    QProcess::execute(LUPDATE, {"-silent", "-target-language", language, source, "-ts", empty});
    return messagesIn(empty).first().forms.size();
}

} // namespace

class TranslationsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        const ScratchFolder folder;
        const QString path = folder.filePath("sources.ts");
        const QStringList arguments = QString(LUPDATE_ARGUMENTS).split(u'|') << "-ts" << path;
        QCOMPARE(QProcess::execute(LUPDATE, arguments), 0);
        inSources_ = messagesIn(path);
        QVERIFY(!inSources_.isEmpty());
    }

    void nothingIsMissingOrStale_data() { addLanguages(); }

    void nothingIsMissingOrStale() {
        QFETCH(QString, language);
        QSet<QString> missing;
        for (const Message& message : std::as_const(inSources_))
            if (message.plural || language != "en")
                missing += message.name();

        QStringList faults;
        for (const Message& message : catalogue(language))
            if (!missing.remove(message.name()))
                faults += "Stale: " + message.name();
        for (const QString& name : std::as_const(missing))
            faults += "Missing: " + name;
        QVERIFY2(faults.isEmpty(),
                 qPrintable("Build the target update_translations.\n" + faults.join(u'\n')));
    }

    void everyTranslationIsWhole_data() { addLanguages(); }

    void everyTranslationIsWhole() {
        QFETCH(QString, language);
        const qsizetype pluralForms = pluralFormsOf(language);
        for (const Message& message : catalogue(language)) {
            const QByteArray name = message.name().toUtf8();
            QVERIFY2(message.finished, name);
            QVERIFY2(message.forms.size() == (message.plural ? pluralForms : 1), name);
            for (const QString& form : message.forms) {
                QVERIFY2(!form.trimmed().isEmpty(), name);
                QVERIFY2(marksIn(form) == marksIn(message.source), name);
                QVERIFY2(!hasBracketedPlural(form), name);
            }
        }
    }

    void eachFileIsALanguageWithItsOwnName() {
        QStringList files;
        QSet<QString> names;
        for (const QString& code : Language::codes()) {
            files << "serpentine_" + code + ".ts";
            names << Language::nameOf(code);
            QVERIFY2(Language::nameOf(code) != code, qPrintable(code));
        }
        QCOMPARE(files, QDir(SOURCE_DIR "/translations").entryList({"*.ts"}));
        QCOMPARE(names.size(), files.size());
        QCOMPARE(Language::nameOf("ru"), "Русский");
    }

    void aReaderGetsTheClosestLanguage_data() {
        QTest::addColumn<QString>("wanted");
        QTest::addColumn<QString>("code");
        for (const auto& [wanted, code] : {std::pair("de-AT de", "de"),
                                           {"pt-PT", "pt_BR"},
                                           {"es_MX", "es"},
                                           {"zh", "zh_CN"},
                                           {"zh-SG", "zh_CN"},
                                           {"zh_TW", "en"},
                                           {"zh-Hant-HK zh-HK zh-Hant zh ja", "ja"},
                                           {"zh-TW zh-Hant-TW zh zh-Hans-CN zh-CN", "en"},
                                           {"zh-TW zh-CN", "zh_CN"},
                                           {"nl-BE nl fr-BE", "fr"},
                                           {"en-GB de", "en"},
                                           {"C", "en"},
                                           {"nonsense", "en"}})
            QTest::newRow(wanted) << wanted << code;
    }

    void aReaderGetsTheClosestLanguage() {
        QFETCH(QString, wanted);
        QTEST(Language::closestTo(wanted.split(u' ')), "code");
    }

    void textsAreJoinedAsTheLanguageDoes() {
        Language language;
        language.use("ja");
        QCOMPARE(Prose::paragraph({"あ", "", "い！", "う"}), "あ。い！う");
        QCOMPARE(Prose::list({"あ", "い"}), "あ、い");
        language.use("fr");
        QCOMPARE(Prose::labelled("a", "b"), "a\u00a0: b");
        language.use("en");
        QCOMPARE(Prose::paragraph({"", "Won", "Well done!", "100%1", "%2"}),
                 "Won. Well done! 100%1. %2");
    }

    void noSentenceIsGluedToAnother() {
        // A space or a mark between a translated text and its neighbour belongs to the language.
        const QString mark = "u?('[ .]'|\"[.,:] +\")";
        const QRegularExpression glue(mark + " *\\+\\s*\\(?(\\w+::)?tr\\(|\\btr\\([^)]*\\) *\\+ *" +
                                      mark);
        QVERIFY(QStringLiteral("tr(speed) + ' ' + value").contains(glue));
        for (const QString& path : sourceFiles())
            QVERIFY2(!QString::fromUtf8(contentsOf(path)).contains(glue), qPrintable(path));
    }

    void whatCountsIsAPluralMessage() {
        for (const Message& message : std::as_const(inSources_)) {
            const bool counts = hasBracketedPlural(message.source) ||
                                message.source.contains("%n") || message.source.contains("%Ln");
            QVERIFY2(message.plural == counts, qPrintable(message.name()));
        }
    }

    void everyContextIsOneThatTheProgramsAskFor() {
        const QSet<QString> declared = declaredContexts() << "Boards" << "Desktop";
        for (const Message& message : std::as_const(inSources_))
            QVERIFY2(declared.contains(message.context), qPrintable(message.name()));
    }

    void theWindowUsesPlainWords() {
        // Words that a child does not know, and second names for things that have one.
        const QRegularExpression hardWord(
            R"(\b(assisted|par|to spare|seeds?|tables?|median|steps?|strong bot|one-move|)"
            R"(take over|choose again|speak the panel|cascades?|finale|shuffled?|autopilot|)"
            R"(resume|export(ed)?|ranked|decider|deals?|dealt|variants?|main menu)\b)",
            QRegularExpression::CaseInsensitiveOption);
        const QStringList boardTitles{"First Steps", "Side Step", "Table for Two"};
        QStringList faults;
        for (const Message& message : std::as_const(inSources_)) {
            if (message.context == "Cli" || boardTitles.contains(message.source))
                continue;
            if (QString(message.source).remove(u'&').contains(hardWord))
                faults += message.name();
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }

private:
    QList<Message> inSources_;
};

SERPENTINE_TEST(TranslationsTest)
#include "translations_test.moc"
