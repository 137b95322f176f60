#include "app/cli/commands.h"
#include "app/settings/language.h"
#include "resources/files/file_writing.h"
#include "resources/files/words/locales.h"

#include <algorithm>

namespace serpentine::cli {
namespace {

QList<QCommandLineOption> commonOptions() {
    return {
        {"json", Cli::tr("Print one JSON object a line.")},
        {"language", Cli::tr("Use this language: %1.").arg(Language::codes().join(u", ")), "CODE"},
        {QStringList{"h", "help"}, Cli::tr("Show this help.")},
        {"version", Cli::tr("Show the version.")}};
}

QList<Command> allCommands() {
    return {checkCommand(),    solveCommand(),  convertCommand(), shareCommand(),    packCommand(),
            generateCommand(), fillCommand(),   repairCommand(),  autoplayCommand(), rateCommand(),
            verifyCommand(),   scoresCommand(), hostCommand(),    joinCommand()};
}

/// Stands in when no command is named: it has a help page and nothing to run.
Command overview(const QList<Command>& commands) {
    QString list = Cli::tr("Commands, each with its own --help:");
    for (const Command& command : commands)
        list += "\n  " + command.name.leftJustified(10) + command.summary;
    return {
        .name = "COMMAND",
        .summary = Cli::tr("Serpentine's boards, replays and scores, without a window."),
        .operands = "...",
        .details = list + "\n\n" +
                   Cli::tr("Exit status: 0 for yes, 1 for no, 2 for a wrong call or a file that "
                           "cannot be\nread or written."),
        .run = [](const Invocation& call) -> Status { call.refuse(Cli::tr("Name a command.")); }};
}

Command commandNamed(const QStringList& words) {
    const QList<Command> commands = allCommands();
    if (words.isEmpty())
        return overview(commands);
    const auto found = std::ranges::find(commands, words.first(), &Command::name);
    if (found == commands.end())
        throw Failure{Cli::tr("There is no command “%1”. See “%2”.")
                          .arg(words.first(), "serpentine-cli --help")};
    return *found;
}

QStringList helpPage(const Command& command, const QCommandLineParser& parser) {
    // The parser lays out the options well, but its usage line knows nothing of commands.
    const QStringList options = parser.helpText().trimmed().split(u'\n').mid(1);
    const QString usage = "serpentine-cli " + command.name + ' ' + command.operands;
    return QStringList{Cli::tr("Usage: %1").arg(usage), command.summary, {}} +
           command.details.split(u'\n') + options;
}

Status run(const QStringList& arguments, Language& language) {
    // A first parse, which ignores errors, finds the command and the language for its help.
    QCommandLineParser glance;
    glance.addOptions(commonOptions());
    glance.parse(arguments);
    language.use(glance.value("language"));
    // Scripts set LANG=C to get plain numbers.
    if (!glance.isSet("language") && QLocale::system().language() == QLocale::C)
        Locales::use(QLocale::c());
    const Command command = commandNamed(glance.positionalArguments());

    QCommandLineParser parser;
    parser.addOptions(command.options + commonOptions());
    const bool understood = parser.parse(arguments);
    if (parser.isSet("help")) {
        printLines(helpPage(command, parser));
        return Status::Yes;
    }
    if (parser.isSet("version")) {
        printLines({"serpentine-cli " SERPENTINE_VERSION});
        return Status::Yes;
    }
    const Invocation call(parser);
    if (!understood)
        call.refuse(parser.errorText());
    return command.run(call);
}

} // namespace
} // namespace serpentine::cli

int main(int argc, char* argv[]) {
    using namespace serpentine::cli;
    const QCoreApplication application(argc, argv);
    // The desktop program has the same name, so both find the same data folder.
    QCoreApplication::setApplicationName("serpentine");
    useUtf8Console();
    serpentine::surviveSizeLimits();
    serpentine::Language language;
    try {
        return static_cast<int>(run(QCoreApplication::arguments(), language));
    } catch (const Failure& failure) {
        complain(failure.message);
        return static_cast<int>(Status::Error);
    }
}
