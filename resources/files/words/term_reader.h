#pragma once

#include "core/base/table.h"
#include "core/base/text.h"
#include "core/session/ranking.h"

#include <QStringList>

#include <functional>

namespace serpentine {

/// Hands out a ranking's terms, and keeps those that nobody has understood.
class TermReader {
public:
    explicit TermReader(const Ranking& ranking) : terms_(ranking.terms) {}

    /// `read` turns the term's text into an optional value. The term is used up if there is one.
    template <typename Read>
    auto take(const char* name, Read read) -> decltype(read(std::string_view())) {
        const auto term = terms_.find(name);
        if (term == terms_.end())
            return {};
        const auto value = read(term->second);
        if (value)
            terms_.erase(term);
        return value;
    }

    std::optional<int> number(const char* name) { return take(name, parseNumber<int>); }

    template <typename Enum>
    std::optional<Enum> choice(const char* name, std::span<const std::string_view> names) {
        return take(name, std::bind_front(table::named<Enum>, names));
    }

    void skip(const char* name) { terms_.erase(name); }

    /// The terms that are left, as "name=value".
    QStringList rest() const {
        QStringList texts;
        for (const auto& [name, value] : terms_)
            texts << QString::fromStdString(name + '=' + value);
        return texts;
    }

private:
    std::map<std::string, std::string> terms_;
};

} // namespace serpentine
