import { testMainJourneys } from '#tests/support/main-journeys.ts';
import { visitInWebKit } from '#tests/system/support/webkit.ts';

testMainJourneys('WebKit', visitInWebKit);
