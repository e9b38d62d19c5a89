/** A name for loopback that is no secure context, as the GM's address on a real network is not. */
export const TABLE_HOST = 'table.test';
