#include "app/cli/invocation.h"

#include "core/base/text.h"
#include "resources/files/file_writing.h"

#include <QFileInfo>

#include <algorithm>

namespace serpentine::cli {

void orFail(const QString& path, const Result<void, QString>& result) {
    if (!result)
        throw Failure{about(path, result.error())};
}

void protectInput(const QString& input, const QString& output) {
    if (isSameFile(input, output))
        throw Failure{about(output, Cli::tr("It is the file that is being read. Name another."))};
}

QCommandLineOption forceOption() {
    return {"force", Cli::tr("Replace a file that is there already.")};
}

void Invocation::report(const QJsonObject& object, const QStringList& lines) const {
    if (has("json"))
        printJson(object);
    else
        printLines(lines);
}

QStringList Invocation::operands(qsizetype count) const {
    QStringList given = operands();
    if (given.size() < count)
        refuse(Cli::tr("An argument is missing."));
    if (given.size() > count)
        refuse(Cli::tr("The argument “%1” was not expected.").arg(given[count]));
    return given;
}

Status Invocation::forEachFile(
    const std::function<Status(const Invocation&, const QString& path)>& work) const {
    const QStringList paths = operands();
    if (paths.isEmpty())
        refuse(Cli::tr("Name at least one file."));
    Status worst = Status::Yes;
    for (const QString& path : paths) {
        try {
            worst = std::max(worst, work(*this, path));
        } catch (const Failure& failure) {
            complain(failure.message);
            worst = Status::Error;
        }
    }
    return worst;
}

quint64 Invocation::number(const QString& option, quint64 lowest, quint64 highest) const {
    const QString value = requiredText(option);
    const auto parsed = parseNumber<quint64>(value.toStdString());
    if (!parsed || *parsed < lowest || *parsed > highest)
        refuse(Cli::tr("--%1 must be a whole number from %2 to %3, not “%4”.")
                   .arg(option, QString::number(lowest), QString::number(highest), value));
    return *parsed;
}

int Invocation::count(const QString& option, int lowest, int highest) const {
    return static_cast<int>(
        number(option, static_cast<quint64>(lowest), static_cast<quint64>(highest)));
}

void Invocation::protectOutput(const QString& path, const std::function<bool()>& expected) const {
    // Scripts make an empty file to reserve a name.
    if (const QFileInfo file(path); !has("force") && file.isFile() && file.size() > 0 &&
                                    !isStream(path) && !(expected && expected()))
        throw Failure{
            about(path, Cli::tr("This file is there already. Add --force to replace it."))};
}

void Invocation::forbid(const QStringList& options, const QString& context) const {
    for (const QString& option : options)
        if (has(option))
            refuse(Cli::tr("--%1 cannot be used with “%2”.").arg(option, context));
}

void Invocation::refuse(const QString& cause) const {
    const QStringList help = QStringList{"serpentine-cli"} + parser_.positionalArguments().mid(0, 1)
                             << "--help";
    throw Failure{Cli::tr("%1 See “%2”.").arg(cause, help.join(u' '))};
}

QString Invocation::requiredText(const QString& option) const {
    if (parser_.values(option).isEmpty())
        refuse(Cli::tr("--%1 is required.").arg(option));
    return text(option);
}

std::size_t Invocation::choiceIndex(const QString& option, const QString& value,
                                    std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, lowerCased(value.toStdString()));
    if (found != names.end())
        return static_cast<std::size_t>(found - names.begin());
    QStringList choices;
    for (const std::string_view name : names)
        choices += QString::fromUtf8(name);
    refuse(Cli::tr("--%1 cannot be “%2”. The choices are: %3.")
               .arg(option, value, choices.join(", ")));
}

} // namespace serpentine::cli
