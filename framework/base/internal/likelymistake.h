#pragma once

#include <string>

namespace pop {

/// Warns, once in a game, of something that is usually a mistake but may be meant. The warning
/// ends by saying how to turn it off with pop::onPurpose. The topic is a class and a method, such
/// as "cCritterGhost::update".
void warnOfLikelyMistake(const std::string& topic, const std::string& sentence);

} // namespace pop
