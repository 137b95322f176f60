#pragma once

#include <QList>
#include <QString>

namespace serpentine {

/// A setting with a fixed set of answers. Whoever uses one declares it; Settings only stores it.
struct Choice {
    struct Option {
        QString value;
        QString label;
    };

    QString key;
    QString label;
    QList<Option> options;
    QString standard; ///< The value until the user picks another.
    /// Each player has their own answer.
    bool personal = false;
    /// If set, this is the default instead of `standard`, except for users of release 1.
    QString forNewcomers;

    QString labelOf(const QString& value) const {
        for (const Option& option : options)
            if (option.value == value)
                return option.label;
        return {};
    }
};

} // namespace serpentine
