#include "app/shell/launch_options.h"

#include "app/settings/language.h"
#include "core/session/replay_text.h"

namespace serpentine {

LaunchOptions::LaunchOptions(const QStringList& arguments) {
    parser_.setApplicationDescription(
        tr("Gems and Snake, with a board editor and a score history."));
    parser_.addHelpOption();
    parser_.addVersionOption();
    parser_.addPositionalArgument("file", tr("A board to play or a replay to watch."), "[FILE]");
    QStringList games;
    for (const std::string_view name : gameNames)
        games << QString::fromUtf8(name);
    parser_.addOptions(
        {{"edit", tr("Open the editor.")},
         {"game", tr("Start this game: %1.").arg(games.join(u", ")), "NAME"},
         {"mode", tr("Start this mode, such as timed or classic."), "NAME"},
         {"seed", tr("Play the game that has this number."), "N"},
         {"language", tr("Use this language: %1.").arg(Language::codes().join(u", ")), "CODE"},
         {"data-dir", tr("Keep scores, settings and boards in this folder."), "DIR"}});
    // This is how `serpentine-cli share` has its picture drawn.
    QCommandLineOption picture("picture", {}, "OUT");
    picture.setFlags(QCommandLineOption::HiddenFromHelp);
    parser_.addOption(picture);
    understood_ = parser_.parse(arguments);
}

bool LaunchOptions::asksQuestion() const {
    return parser_.isSet("help") || parser_.isSet("help-all") || parser_.isSet("version");
}

void LaunchOptions::answerQuestion() {
    if (parser_.isSet("version"))
        parser_.showVersion();
    parser_.showHelp();
}

Result<Launch, QString> LaunchOptions::launch(const Catalogue& catalogue) const {
    if (!understood_)
        return parser_.errorText();
    if (parser_.positionalArguments().size() > 1)
        return tr("Only one file can be opened.");
    Launch launch{parser_.positionalArguments().value(0), parser_.isSet("edit")};
    if (parser_.isSet("seed")) {
        bool isNumber = false;
        launch.seed = parser_.value("seed").toULongLong(&isNumber);
        if (!isNumber)
            return tr("The game number must be a whole number, not “%1”.")
                .arg(parser_.value("seed"));
    }

    const QString game = parser_.value("game").toLower();
    const QString mode = parser_.value("mode").toLower();
    if (game.isEmpty() && mode.isEmpty() && !launch.seed)
        return launch;
    QStringList known;
    for (const GameInfo* plugin : catalogue.games()) {
        QStringList names;
        for (const ModeInfo& info : plugin->modes) {
            names << info.id;
            // The home screen says "Puzzles", so the plural is accepted too.
            const bool named = mode.isEmpty() || mode == info.id || mode == info.id + 's';
            if (named && (game.isEmpty() || game == plugin->id))
                return Launch{launch.file, launch.edit, plugin->id, info.id, launch.seed};
        }
        known << plugin->id + ": " + names.join(u", ");
    }
    return tr("There is no such game or mode. These exist:") + "\n  " + known.join(u"\n  ");
}

} // namespace serpentine
