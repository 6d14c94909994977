// In one file, so that the faults that only wait do so while the others keep the processor busy.
import './faults/protocol.ts';
import './faults/stdio.ts';
import './faults/http.ts';
import './faults/messages.ts';
