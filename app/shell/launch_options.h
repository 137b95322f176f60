#pragma once

#include "app/game/catalogue/catalogue.h"
#include "app/platform/launch.h"

#include <QCommandLineParser>

namespace serpentine {

class LaunchOptions {
    Q_DECLARE_TR_FUNCTIONS(LaunchOptions)

public:
    explicit LaunchOptions(const QStringList& arguments);

    QString dataDir() const { return parser_.value("data-dir"); }
    QString language() const { return parser_.value("language"); }
    /// Where to save the picture of the file, in place of opening a window. Usually empty.
    QString picture() const { return parser_.value("picture"); }
    bool asksQuestion() const;
    /// Prints the help or the version, and exits.
    [[noreturn]] void answerQuestion();
    /// Returns what to launch, or an error message if the arguments are invalid.
    Result<Launch, QString> launch(const Catalogue& catalogue) const;

private:
    QCommandLineParser parser_;
    bool understood_ = false;
};

} // namespace serpentine
