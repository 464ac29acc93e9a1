#include "eval/super_checkers/network.h"

namespace crownhead::super_checkers {
namespace {

constexpr Network kSolo = {
#include "eval/super_checkers/solo.weights"
};

constexpr Network kPartners = {
#include "eval/super_checkers/partners.weights"
};

}  // namespace

const Network& ShippedNetwork(SoloRules /*rules*/) { return kSolo; }
const Network& ShippedNetwork(PartnerRules /*rules*/) { return kPartners; }

}  // namespace crownhead::super_checkers
