#pragma once

#include "app/cli/console.h"
#include "core/base/result.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <string_view>

namespace serpentine::cli {

/// The translation context of the whole command line.
struct Cli {
    Q_DECLARE_TR_FUNCTIONS(Cli)
};

/// The exit status. If there are several results, the highest is reported.
enum class Status : std::uint8_t { Yes, No, Error };

/// Thrown to end a command with Status::Error and this cause.
struct Failure {
    QString message;
};

/// Returns the result's value, or throws a Failure that names the file.
template <typename T>
T orFail(const QString& path, Result<T, QString> result) {
    if (!result)
        throw Failure{about(path, result.error())};
    return *std::move(result);
}

/// Throws a Failure that names the file if the write failed.
void orFail(const QString& path, const Result<void, QString>& result);

/// Throws a Failure if writing `output` would destroy `input`.
void protectInput(const QString& input, const QString& output);

/// The `--force` option, which every command that writes a file has.
QCommandLineOption forceOption();

/// One call of a command: its arguments as checked values, and where its output goes.
/// A wrong argument is a Failure.
class Invocation {
public:
    explicit Invocation(const QCommandLineParser& parser) : parser_(parser) {}

    /// Prints one result: `object` if JSON was asked for, and otherwise `lines`.
    void report(const QJsonObject& object, const QStringList& lines) const;

    /// The words after the command's name, of which there may be any number or exactly `count`.
    QStringList operands() const { return parser_.positionalArguments().mid(1); }
    QStringList operands(qsizetype count) const;
    /// Does the work for each operand, going on after a file that fails.
    Status
    forEachFile(const std::function<Status(const Invocation&, const QString& path)>& work) const;

    bool has(const QString& option) const { return parser_.isSet(option); }
    QString text(const QString& option) const { return parser_.value(option); }
    quint64 number(const QString& option, quint64 lowest = 0,
                   quint64 highest = std::numeric_limits<quint64>::max()) const;
    int count(const QString& option, int lowest, int highest) const;

    /// The enumerator whose position in `names` is the option's value.
    template <typename Enum>
    Enum choice(const QString& option, std::span<const std::string_view> names) const {
        return static_cast<Enum>(choiceIndex(option, requiredText(option), names));
    }
    /// Like `choice`, for an option with several values separated by commas.
    template <typename Enum>
    std::vector<Enum> choices(const QString& option,
                              std::span<const std::string_view> names) const {
        std::vector<Enum> chosen;
        for (const QString& value : requiredText(option).split(u','))
            chosen.push_back(static_cast<Enum>(choiceIndex(option, value.trimmed(), names)));
        return chosen;
    }

    /// Throws a Failure if writing to `path` would replace a file that is not empty, unless
    /// `--force` is given or `expected` returns true.
    void protectOutput(const QString& path, const std::function<bool()>& expected = {}) const;
    /// Refuses options that would otherwise be ignored, as they do not go with `context`.
    void forbid(const QStringList& options, const QString& context) const;
    /// Throws a Failure that gives the cause and points to the command's help.
    [[noreturn]] void refuse(const QString& cause) const;

private:
    QString requiredText(const QString& option) const;
    std::size_t choiceIndex(const QString& option, const QString& value,
                            std::span<const std::string_view> names) const;

    const QCommandLineParser& parser_;
};

} // namespace serpentine::cli
